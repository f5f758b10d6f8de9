import type { ReactNode } from 'react';
import { useResults, useResultsAreStale } from '@/lib/store/results';
import { useScenario } from '@/lib/store/scenario';
import { useShownKind } from '../kinds';
import { viewOf } from '../views';
import { WorkStatus } from './analyses/parts';
import { Explanation } from './Explanation';
import { VerdictList } from './VerdictList';

function Fading({ children }: { children: ReactNode }): ReactNode {
  return (
    <div className="results" aria-busy={useResultsAreStale()}>
      {children}
    </div>
  );
}

export function ResultsPanel(): ReactNode {
  const kind = useShownKind();
  const note = useScenario(({ scenario }) => scenario.note);
  const { label, question, Panel, explains } = useResults(({ scenario }) => viewOf(kind, scenario));
  return (
    <Fading>
      {note && <p className="block note">{note}</p>}
      {Panel && (
        <section className="block stack" aria-label={label}>
          <h2>{question}</h2>
          <WorkStatus />
          <Panel />
        </section>
      )}
      <VerdictList />
      {explains && <Explanation />}
    </Fading>
  );
}

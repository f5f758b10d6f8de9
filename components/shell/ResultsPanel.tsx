import { WorkStatus } from '@/components/analyses/parts';
import { viewOf } from '@/components/analyses/table';
import { useShownWorld } from '@/components/editing/world-view';
import { Button } from '@/components/ui/Button';
import { change } from '@/lib/scenario/edit';
import { useResults, useResultsAreStale } from '@/lib/store/results';
import { edit, useScenario } from '@/lib/store/scenario';
import { X } from 'lucide-react';
import type { ReactNode } from 'react';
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
  const kind = useShownWorld();
  const note = useScenario(({ scenario }) => scenario.note);
  const { label, question, Panel, explains } = useResults(({ scenario }) => viewOf(kind, scenario));
  return (
    <Fading>
      {note && (
        <div className="block note">
          <p>
            <b>Note</b> {note}
          </p>
          <Button
            Icon={X}
            label="Remove the note"
            look="quiet"
            show="icon"
            onClick={() => edit([change('note', undefined)])}
          />
        </div>
      )}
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

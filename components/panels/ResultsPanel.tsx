import type { ReactNode } from 'react';
import { useResultsAreStale } from '@/lib/store/results';
import { useScenario } from '@/lib/store/scenario';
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
  const note = useScenario(({ scenario }) => scenario.note);
  return (
    <Fading>
      {note && <p className="block note">{note}</p>}
      <VerdictList />
      <Explanation />
    </Fading>
  );
}

import { WorkStatus } from '@/components/analyses/parts';
import { Button } from '@/components/ui/Button';
import { change } from '@/lib/scenario/edit';
import { useResultsAreStale } from '@/lib/store/results';
import { edit, useScenario } from '@/lib/store/scenario';
import { X } from 'lucide-react';
import type { ReactNode } from 'react';
import { Explanation } from './Explanation';
import { useShownAnalysis } from './tables';
import { VerdictList } from './VerdictList';

function Fading({ loading, children }: { loading: boolean; children: ReactNode }): ReactNode {
  return (
    <div className="results" aria-busy={useResultsAreStale() || loading}>
      {children}
    </div>
  );
}

export function ResultsPanel(): ReactNode {
  const note = useScenario(({ scenario }) => scenario.note);
  const { label, question, explains, parts } = useShownAnalysis();
  return (
    <Fading loading={!parts}>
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
      {parts?.Panel && (
        <section className="block stack" aria-label={label}>
          <h2>{question}</h2>
          <WorkStatus />
          <parts.Panel />
        </section>
      )}
      <VerdictList />
      {explains && <Explanation />}
    </Fading>
  );
}

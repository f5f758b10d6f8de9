import { Inspector } from '@/components/editing/Inspector';
import { useWorld } from '@/components/editing/world-view';
import { Button } from '@/components/ui/Button';
import { ChevronDown, ChevronUp } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { ResultsPanel } from './ResultsPanel';

type Sheet = 'tuning' | 'verdicts' | 'closed';

/** The panels beside the canvas. On a phone they take turns in one sheet under it. */
export function Panels(): ReactNode {
  const worldView = useWorld();
  const [sheet, setSheet] = useState<Sheet>('verdicts');
  const closed = sheet === 'closed';
  return (
    <div className="panels" data-sheet={sheet}>
      <div className="sheet-tabs">
        <Button label="Results" look="quiet" aria-pressed={sheet === 'verdicts'} onClick={() => setSheet('verdicts')} />
        <Button label="Tune" look="quiet" aria-pressed={sheet === 'tuning'} onClick={() => setSheet('tuning')} />
        <Button
          Icon={closed ? ChevronUp : ChevronDown}
          label={closed ? 'Show the panels' : 'Hide the panels'}
          look="quiet"
          show="icon"
          onClick={() => setSheet(closed ? 'verdicts' : 'closed')}
        />
      </div>
      <section className="panel tuning" aria-label="Tuning">
        <worldView.Tuning />
      </section>
      <section className="panel verdicts" aria-label="Results">
        <ResultsPanel />
        <Inspector />
      </section>
    </div>
  );
}

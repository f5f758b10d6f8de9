import { Button } from '@/components/ui/Button';
import type { Pin as PinFields } from '@/lib/analysis/scene';
import { placeOf } from '@/lib/game/math/point';
import { tell } from '@/lib/store/notices';
import { useResults } from '@/lib/store/results';
import { currentScenario } from '@/lib/store/scenario';
import { Pin } from 'lucide-react';
import type { ReactNode } from 'react';
import { addPin } from './pinning';

export function playerSpot(): Partial<PinFields> {
  const { player } = currentScenario();
  const { hidden, hideTime } = player;
  return { ...placeOf(player), ...(hidden && { hidden, hideTime }) };
}

/** Pins the selected line's verdict as it is now. */
export function PinVerdictButton(): ReactNode {
  const pin = (): void => {
    const { evaluation, line } = useResults.getState();
    const { seen, name } = evaluation.sightlines[line];
    if (!addPin({ ...playerSpot(), predator: line, expect: seen ? 'seen' : 'unseen' })) return;
    tell(`Pinned: ${name} must${seen ? '' : ' not'} see the player here. The Pins tab shows whether it holds.`);
  };
  return <Button Icon={Pin} label="Pin this verdict" onClick={pin} />;
}

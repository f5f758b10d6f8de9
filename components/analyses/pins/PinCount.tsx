import { backgroundRunner, usePinResults } from '@/lib/store/analysis';
import { useScenario } from '@/lib/store/scenario';
import type { ReactNode } from 'react';

export function PinCount(): ReactNode {
  const pinned = useScenario(({ scenario }) => scenario.pins.length > 0);
  const working = backgroundRunner.useWork(({ status }) => status === 'working');
  const broken = usePinResults()?.filter(({ holds }) => !holds).length;
  if (!pinned) return null;
  return (
    <span className={`count ${broken === undefined ? '' : broken ? 'bad' : 'good'}`} aria-busy={working}>
      {broken === undefined ? '…' : broken ? `${broken} ✗` : '✓'}
    </span>
  );
}

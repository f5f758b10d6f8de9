import { useResults } from '@/lib/store/results';
import type { ReactNode } from 'react';

export function PinCount(): ReactNode {
  const broken = useResults(({ evaluation }) => evaluation.pins.filter(({ holds }) => !holds).length);
  const pinned = useResults(({ evaluation }) => evaluation.pins.length);
  return pinned > 0 && <span className={`count ${broken ? 'bad' : 'good'}`}>{broken ? `${broken} ✗` : '✓'}</span>;
}

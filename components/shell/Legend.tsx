import { useShownWorld } from '@/components/editing/world-view';
import { RESULTS } from '@/components/ui/palette';
import { useResults } from '@/lib/store/results';
import type { ReactNode } from 'react';
import { useShallow } from 'zustand/shallow';

export function Legend({ className = '' }: { className?: string }): ReactNode {
  const worldView = useShownWorld();
  const reasons = useResults(useShallow(({ scenario }) => worldView.reasons(scenario)));
  return (
    <ul className={`legend ${className}`} aria-label="Legend">
      {reasons.map((reason) => {
        const { word, colour, dash } = RESULTS[reason];
        return (
          <li key={reason}>
            <svg width="24" height="10" aria-hidden stroke={colour} strokeWidth="3" strokeLinecap="round">
              <path d="M2 5H22" strokeDasharray={dash?.map((pixels) => pixels * 0.65).join(' ')} />
              {reason === 'blocked' && <path d="M22 1V9" />}
            </svg>
            {word}
          </li>
        );
      })}
    </ul>
  );
}

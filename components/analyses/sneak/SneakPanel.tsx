import { sneakText } from '@/lib/analysis/sneak/wording';
import { useAnswer } from '@/lib/store/analysis';
import type { ReactNode } from 'react';
import { Findings } from '../parts';

export function SneakPanel(): ReactNode {
  const answer = useAnswer('sneak');
  return (
    <>
      {answer && (
        <Findings>
          <p className={`summary ${answer.possible ? 'good' : 'bad'}`} role="status">
            {sneakText(answer)}
          </p>
        </Findings>
      )}
    </>
  );
}

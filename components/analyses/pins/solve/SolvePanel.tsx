import { Button } from '@/components/ui/Button';
import { discard, solve, useSolving } from '@/lib/store/solving';
import { WandSparkles } from 'lucide-react';
import { useRef, type ReactNode } from 'react';
import { DialChoice } from './DialChoice';
import { ProposalView } from './ProposalView';
import { useMovableDials } from './use-movable-dials';
import './solve.css';

export function SolvePanel(): ReactNode {
  const { progress, refusal, proposal } = useSolving();
  const { movable, chosen } = useMovableDials();
  const start = useRef<HTMLButtonElement>(null);
  const refocus = (): void => start.current?.focus();
  return (
    <section className="stack solve" aria-label="Solve">
      <DialChoice movable={movable} chosen={chosen} />
      <div className="row">
        <Button
          ref={start}
          Icon={WandSparkles}
          label="Solve"
          look={proposal ? 'plain' : 'primary'}
          disabled={chosen.length === 0}
          onClick={() => void solve(chosen)}
        />
        {progress !== undefined && (
          <>
            <progress aria-label="Progress of Solve" value={progress} />
            <Button
              label="Cancel"
              onClick={() => {
                discard();
                refocus();
              }}
            />
          </>
        )}
      </div>
      <div className="stack" aria-live="polite">
        {proposal && <ProposalView proposal={proposal} answered={refocus} />}
        {refusal && <p className="idle">{refusal}</p>}
      </div>
    </section>
  );
}

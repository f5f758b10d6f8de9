import { Button } from '@/components/ui/Button';
import type { ReactNode } from 'react';
import { cancelWork, tryAgain, useSession } from './session';

const STEPS = { reading: 'Reading the files…', building: 'Building the level…', opening: 'Opening…' };

export function Working(): ReactNode {
  const { work, cancelled } = useSession();
  if (cancelled)
    return (
      <div className="row working">
        <span className="muted">Cancelled.</span>
        <Button label="Try again" autoFocus onClick={tryAgain} />
      </div>
    );
  return (
    work && (
      <div className="row working">
        <span className="muted">{STEPS[work]}</span>
        <progress aria-label="Import progress" />
        <Button label="Cancel" onClick={cancelWork} />
      </div>
    )
  );
}

export function Fault(): ReactNode {
  const fault = useSession((session) => session.fault ?? session.refusal);
  return (
    fault && (
      <p className="fault" role="alert">
        {fault}
      </p>
    )
  );
}

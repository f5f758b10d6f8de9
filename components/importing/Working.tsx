import { Button } from '@/components/ui/Button';
import type { ReactNode } from 'react';
import { cancelWork, useSession } from './session';

const STEPS = { reading: 'Reading the files…', building: 'Building the level…', opening: 'Opening…' };

export function Working(): ReactNode {
  const work = useSession((session) => session.work);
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
  const fault = useSession((session) => session.fault);
  return (
    fault && (
      <p className="fault" role="alert">
        {fault}
      </p>
    )
  );
}

import * as Radix from '@radix-ui/react-dialog';
import { X } from 'lucide-react';
import type { ReactNode } from 'react';
import { Button } from './Button';

interface DialogProps {
  title: string;
  wide?: boolean;
  close(): void;
  children: ReactNode;
}

export function Dialog({ title, wide, close, children }: DialogProps): ReactNode {
  return (
    <Radix.Root open onOpenChange={close}>
      <Radix.Portal>
        <Radix.Overlay className="backdrop" />
        <Radix.Content className={`dialog float stack${wide ? ' wide' : ''}`} aria-describedby={undefined}>
          <header className="row spread">
            <Radix.Title>{title}</Radix.Title>
            <Button Icon={X} label="Close" look="quiet" show="icon" onClick={close} />
          </header>
          {children}
        </Radix.Content>
      </Radix.Portal>
    </Radix.Root>
  );
}

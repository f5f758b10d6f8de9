import { ChevronDown } from 'lucide-react';
import { useState, type ReactNode } from 'react';

/** A folded group of controls, which are not rendered until it is opened. */
export function Section({ title, children }: { title: string; children: ReactNode }): ReactNode {
  const [open, setOpen] = useState(false);
  return (
    <details className="section" onToggle={(event) => setOpen(event.currentTarget.open)}>
      <summary>
        {title} <ChevronDown size={15} className="muted" />
      </summary>
      {open && <div className="stack">{children}</div>}
    </details>
  );
}

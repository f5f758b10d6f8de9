import type { ReactNode } from 'react';
import { cancelAnalysis, runAnalysis, useAnalysis } from '@/lib/store/analysis';
import type { Swatch } from '@/components/ui/palette';
import { Button } from '@/components/ui/Button';

/** How the work behind the view is going, or why it has no answer. */
export function WorkStatus(): ReactNode {
  const { status, progress, answers } = useAnalysis();
  const refusal = Object.values(answers).find((answer) => answer?.refusal)?.refusal;
  if (status === 'cancelled') {
    return (
      <div className="row spread" role="status">
        Cancelled. <Button label="Run again" onClick={runAnalysis} />
      </div>
    );
  }
  if (progress !== undefined) {
    return (
      <div className="row">
        <progress aria-label="Progress" value={progress} />
        <Button label="Cancel" onClick={cancelAnalysis} />
      </div>
    );
  }
  return (
    refusal && (
      <p className="idle" role="status">
        {refusal}
      </p>
    )
  );
}

/** Wraps what an analysis found. It fades while a newer answer is on its way. */
export function Findings({ children }: { children: ReactNode }): ReactNode {
  const working = useAnalysis(({ status }) => status === 'working');
  return (
    <div className="stack" aria-busy={working}>
      {children}
    </div>
  );
}

export function Stats({ of }: { of: Record<string, string> }): ReactNode {
  return (
    <dl className="stats">
      {Object.entries(of).map(([label, value]) => (
        <div key={label}>
          <dt>{label}</dt>
          <dd>{value}</dd>
        </div>
      ))}
    </dl>
  );
}

export function Swatches({ of }: { of: Swatch[] }): ReactNode {
  return (
    <ul className="legend" aria-label="Map legend">
      {of.map(({ word, colour }) => (
        <li key={word}>
          <i className="swatch" style={{ boxShadow: `inset 0 0 0 12px ${colour}` }} /> {word}
        </li>
      ))}
    </ul>
  );
}

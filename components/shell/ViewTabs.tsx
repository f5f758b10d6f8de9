import { viewsOf } from '@/components/analyses/table';
import { useWorld } from '@/components/editing/world-view';
import type { ViewName } from '@/lib/analysis/tasks';
import { useResults } from '@/lib/store/results';
import { showView, useScenario } from '@/lib/store/scenario';
import type { ReactNode } from 'react';

export function ViewTabs(): ReactNode {
  const kind = useWorld();
  const shown = useScenario(({ scenario }) => scenario.analysis.view);
  const broken = useResults(({ evaluation }) => evaluation.pins.filter(({ holds }) => !holds).length);
  const pinned = useResults(({ evaluation }) => evaluation.pins.length);
  return (
    <nav className="float toolbar view-tabs" aria-label="Analyses">
      {Object.entries(viewsOf(kind)).map(([view, { label, question, Icon }]) => (
        <button
          key={view}
          type="button"
          className="button quiet"
          title={question}
          aria-pressed={view === shown}
          onClick={() => showView(view as ViewName)}
        >
          <Icon size={15} />
          {label}
          {view === 'pins' && pinned > 0 && (
            <span className={`count ${broken ? 'bad' : 'good'}`}>{broken ? `${broken} ✗` : '✓'}</span>
          )}
        </button>
      ))}
    </nav>
  );
}

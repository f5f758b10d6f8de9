import { Fragment, type ReactNode } from 'react';
import { brief, counted } from '@/lib/analysis/wording';
import { useView } from '@/lib/store/view';
import { useForestResults } from './results';
import { SideView } from '@/components/analyses/cover/SideView';

function Term({ value, label }: { value: number; label: string }): ReactNode {
  return (
    <span className="term">
      <b>{brief(value)}</b> {label}
    </span>
  );
}

function WalkCellsSwitch(): ReactNode {
  const shown = useView((view) => view.walkCells);
  const trace = useForestResults(({ evaluation }) => evaluation.detail.trace);
  if (!trace?.cells.length) return null;
  const samples = trace.samples.length > 0 ? ` and ${counted(trace.samples.length, 'sample')}` : '';
  return (
    <label className="field-line muted">
      <span>
        Show the {counted(trace.cells.length, 'cell')}
        {samples} that the cover test read
      </span>
      <input type="checkbox" checked={shown} onChange={() => useView.setState({ walkCells: !shown })} />
    </label>
  );
}

export function ForestLineDetail(): ReactNode {
  const line = useForestResults((results) => results.evaluation.sightlines[results.line]);
  const cover = useForestResults(({ evaluation }) => evaluation.detail.cover);
  return (
    <>
      {line.lift && cover && <SideView line={line} cover={cover} />}
      <p hidden={line.factors.length === 0} className="row chain" role="group" aria-label="Radius">
        <Term value={line.baseRadius} label="base radius" />
        {line.factors.map((factor) => (
          <Fragment key={factor.label}>
            × <Term {...factor} />
          </Fragment>
        ))}
        = <Term value={line.radius} label="effective" />
      </p>
      <WalkCellsSwitch />
    </>
  );
}

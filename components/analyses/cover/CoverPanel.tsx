import type { ReactNode } from 'react';
import type { CoverAudit } from '@/lib/analysis/cover/cover-audit';
import { percent } from '@/lib/analysis/wording';
import { useAnswer } from '@/lib/store/analysis';
import { edit } from '@/lib/store/scenario';
import { CLAIMS } from '@/components/ui/palette';
import { useForestResults } from '@/components/worlds/forest/results';
import { Findings, Swatches } from '../parts';
import { Field } from '@/components/editing/Control';
import { ResultBadge } from '@/components/ui/ResultBadge';
import { CoverReadout } from './CoverReadout';
import { ProbeChart } from './ProbeChart';
import { SideView } from './SideView';

function Budgets(): ReactNode {
  const audit = useAnswer<CoverAudit>('cover');
  const chosen = useForestResults(({ scenario }) => scenario.rules.probe.bearings);
  const reach = useForestResults(({ scenario }) => scenario.rules.probe.reach);
  const cell = useForestResults(({ scenario }) => scenario.analysis.cell);
  if (!audit) return null;
  return (
    <Findings>
      <h3>Where the probe says “in cover”</h3>
      <Swatches of={CLAIMS.slice(1)} />
      <table className="figures" aria-label="Ray budgets">
        <thead>
          <tr>
            <th>Bearings</th>
            <th>Rays</th>
            <th>Spots</th>
            <th>Overstated</th>
            <th>False</th>
            <td />
          </tr>
        </thead>
        <tbody>
          {audit.budgets.map(({ bearings, rays, spots, overstated, empty }) => (
            <tr key={bearings} aria-current={bearings === chosen}>
              <th scope="row">{bearings}</th>
              <td>{rays}</td>
              <td>{spots.toLocaleString('en')}</td>
              <td>{percent(overstated, 1)}</td>
              <td>{percent(empty, 1)}</td>
              <td>
                {bearings === chosen ? (
                  'now'
                ) : (
                  <button
                    type="button"
                    className="link"
                    aria-label={`Use ${bearings} bearings`}
                    onClick={() => edit([[['rules', 'probe', 'bearings'], bearings]])}
                  >
                    Use
                  </button>
                )}
              </td>
            </tr>
          ))}
        </tbody>
      </table>
      {cell > reach / 2 && (
        <p className="idle">
          Cells this large leave few spots to judge by.{' '}
          <button
            type="button"
            className="link"
            onClick={() => edit([[['analysis', 'cell'], Math.max(0.05, reach / 5)]])}
          >
            Use smaller cells
          </button>
        </p>
      )}
      <p className="muted small">
        False: the whole body is in view. Overstated: too little of it is hidden. Fewer spots means real cover missed;
        more bearings also search more of the shelter arc, which adds false cover.
      </p>
    </Findings>
  );
}

export function CoverPanel(): ReactNode {
  const line = useForestResults((results) => results.evaluation.sightlines[results.line]);
  const cover = useForestResults(({ evaluation }) => evaluation.detail.cover);
  if (!cover) return null;
  return (
    <>
      <p className="row spread">
        <b>Against {line.name}</b> <ResultBadge reason={line.reason} />
      </p>
      <CoverReadout line={line} detail={cover} />
      <SideView line={line} cover={cover} />
      <ProbeChart cover={cover} />
      <Field path="rules.sight" />
      <Budgets />
      <Field path="analysis.cell" />
    </>
  );
}

import { RESULTS } from '@/components/ui/palette';
import { counted } from '@/lib/analysis/wording';
import { useResultsOf } from '@/lib/store/results';
import type { ReactNode } from 'react';
import { ElevationView } from './ElevationView';

const MOST_LISTED = 200;

/** As a printed map numbers its hexes. */
const mapLabel = (...place: number[]): string => place.map((at) => String(at + 1).padStart(2, '0')).join('');

export function BoardLineDetail(): ReactNode {
  const line = useResultsOf('board', (results) => results.evaluation.sightlines[results.line]);
  const fog = useResultsOf('board', ({ evaluation }) => evaluation.detail.fog);
  const reached = line.reason !== 'out-of-range' && line.reason !== 'outside-cone';
  return (
    <>
      {line.tactics && reached && <ElevationView line={line} />}
      {line.cells.length > 0 && (
        <ol className="changes crossed" aria-label="Cells crossed" tabIndex={0}>
          {line.cells.slice(0, MOST_LISTED).map(({ x, z, text, effect, ignored, flank }, at) => (
            <li key={at}>
              <span>
                ({x}, {z}) {line.tactics && x >= 0 && z >= 0 && mapLabel(x, z)} {flank}
              </span>
              <span
                className={effect && !ignored ? undefined : 'muted'}
                style={{ color: effect && !ignored ? RESULTS[effect].colour : undefined }}
              >
                {text}
              </span>
            </li>
          ))}
        </ol>
      )}
      {fog && (
        <p className="muted">
          Fog: {counted(fog.visible, 'cell')} in view, {fog.explored.toLocaleString('en')} explored.
        </p>
      )}
    </>
  );
}

import type { ReactNode } from 'react';
import type { CoverDetail, ForestSightline } from '@/lib/analysis/forest/scene';
import { brief, capitalised, percent } from '@/lib/analysis/wording';
import { Stats } from '../parts';

export function CoverReadout({
  line: { cover, body },
  detail,
}: {
  line: ForestSightline;
  detail: CoverDetail;
}): ReactNode {
  const noShot = cover.muzzle > detail.read.heights[detail.read.heights.length - 1];
  const falsely = cover.inCover && body[cover.stance === 'crouched' ? 'crouched' : 'standing'] === 1;
  const { distances, reach } = detail.read;
  return (
    <div className="stack tight" role="group" aria-label="Cover readout">
      <Stats
        of={{
          'Probe: hidden': percent(cover.hidden),
          'Truth, standing': percent(1 - body.standing),
          'Truth, crouched': percent(1 - body.crouched),
        }}
      />
      <dl className="facts paired">
        <dt>In cover</dt>
        <dd className={cover.inCover ? (falsely ? 'bad' : 'good') : undefined}>
          {cover.inCover ? (falsely ? 'Yes, falsely' : 'Yes') : 'No'}
        </dd>
        <dt>Cover height</dt>
        <dd>{brief(cover.shelter)}</dd>
        <dt>Stance</dt>
        <dd>{capitalised(cover.stance)}</dd>
        <dt>Peek</dt>
        <dd>{capitalised(cover.peek)}</dd>
        <dt>Shot</dt>
        <dd>{cover.muzzle === 0 ? 'Clear' : noShot ? 'None' : `Rise to ${brief(cover.muzzle)}`}</dd>
        <dt>Better cover</dt>
        <dd>{detail.shuffle === undefined ? 'None' : `At ${brief(detail.shuffle, 0)}°`}</dd>
      </dl>
      <p className="muted small">
        {distances.every((distance) => distance > reach)
          ? `Nothing is within the probe’s reach of ${brief(reach)}, and it knows of nothing further off.`
          : 'These are the probe’s readings.'}{' '}
        The truth follows the body’s centre line.
      </p>
    </div>
  );
}

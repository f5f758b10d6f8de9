import type { Look } from '@/components/canvas/look';
import { arc, shifted } from '@/components/canvas/strokes';
import { placeHandle } from '@/components/editing/selection';
import type { WorldView } from '@/components/editing/world-view';
import { sightGrowsAfter } from '@/lib/analysis/forest/growing-sight';
import { cornersOf } from '@/lib/game/forest/cover';
import { spanOf } from '@/lib/game/forest/forest';
import { wrap } from '@/lib/game/forest/wrap';
import { clamp, roundTo, type Point } from '@/lib/game/math/point';
import type { ScenarioOf } from '@/lib/scenario/common';
import { type ResultsOf } from '@/lib/store/results';
import { ForestClockReadings } from './ClockReadings';
import { ForestLayer } from './ForestLayer';
import { GroundPaint } from './GroundPaint';
import { ForestLineDetail } from './LineDetail';
import { fieldTints, lineShifts } from './marks';
import { ADDITIONS, adopt, boxesInView, initials, nameOf, pickBox, shapingHandles } from './pieces';
import { drawWay } from './seam';
import { sketchForest } from './sketch';
import { ForestTuning } from './Tuning';

function fromGround({ world }: ScenarioOf<'forest'>, ground: Point): Point {
  const onMap = (value: number): number =>
    clamp(roundTo(wrap(value, spanOf(world)), 2), -world.size / 2, world.size / 2);
  return { x: onMap(ground.x), z: onMap(ground.z) };
}

function framed({ scenario, evaluation }: ResultsOf<'forest'>, look: Look, everyone: boolean): Point[] {
  const { world } = scenario;
  const player = evaluation.detail.target;
  const near = evaluation.sightlines.filter(({ distance, baseRadius }) => distance < 1.5 * baseRadius);
  const lines = everyone || near.length === 0 || !look.plain ? evaluation.sightlines : near;
  // A map is about the predators' whole reach.
  const mapped = look.framesReach && !world.area ? lines : [];
  return [
    player,
    // With nobody watching yet, as after an import, the level itself is what there is to see.
    ...(lines.length === 0 ? sketchForest(world).corners : []),
    ...(world.area ? cornersOf({ ...world.area, kind: 'wall', ry: 0 }) : []),
    ...mapped.flatMap(({ from, radius }) => arc(from, Math.min(radius, world.size / 2) * 0.9)),
    ...lines.flatMap((line) =>
      lineShifts(line, player).flatMap((shift) => [shifted(line.from, shift), shifted(line.to, shift)]),
    ),
  ];
}

export const forestView: WorldView<ScenarioOf<'forest'>> = {
  Layer: ForestLayer,
  Tuning: ForestTuning,
  LineDetail: ForestLineDetail,
  Paint: GroundPaint,
  ClockReadings: ForestClockReadings,
  sightGrowsAfter,
  overlays: [
    { key: 'footprints', label: 'Footprints that block sight' },
    { key: 'traversedCells', label: 'Cells and samples the cover test read' },
  ],
  walkHint: 'WASD or a gamepad walks, C crouches, H hides, Esc stops',
  canHide: true,
  reasons: ({ rules }) => [
    'seen',
    ...(rules.sight === 'heights' ? ['partial' as const] : []),
    'blocked',
    'out-of-range',
    'outside-cone',
    'hidden',
    'contact',
    'immune',
  ],
  tints: fieldTints,
  sketch: ({ world }) => sketchForest(world),
  additions: () => ADDITIONS,
  fromGround,
  toGround: ({ world }, { x, z }) => ({ x: wrap(x, spanOf(world)), z: wrap(z, spanOf(world)) }),
  drawWay,
  nudge: 0.5,
  unusedFields: () => ['hideTime', 'inCover'],
  framed,
  handles: (scenario, selection) => [
    ...shapingHandles(scenario, selection),
    ...(['fog', 'firefly'] as const).flatMap((effect) =>
      scenario.rules[effect].sites.map((_, index) =>
        placeHandle(forestView, scenario, ['rules', effect, 'sites', index], true),
      ),
    ),
  ],
  pick: pickBox,
  piecesInView: boxesInView,
  nameOf,
  initials,
  adopt,
};

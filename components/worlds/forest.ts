import { spanOf } from '@/lib/game/forest';
import { clamp, roundTo, type Point } from '@/lib/game/point';
import { wrap } from '@/lib/game/wrap';
import { ForestLayer } from '../canvas/forest/ForestLayer';
import { lineShifts } from '../canvas/forest/marks';
import { shifted } from '../canvas/strokes';
import { placeHandle } from '../editing';
import type { Kind } from '../kinds';
import { ForestLineDetail } from '../panels/forest/LineDetail';
import { ForestTuning } from '../panels/forest/Tuning';
import { ADDITIONS, adopt, boxesInView, nameOf, pickBox, shapingHandles } from './forest-pieces';
import type { ForestScenario } from './forest-results';

function fromGround({ world }: ForestScenario, ground: Point): Point {
  const onMap = (value: number): number =>
    clamp(roundTo(wrap(value, spanOf(world)), 2), -world.size / 2, world.size / 2);
  return { x: onMap(ground.x), z: onMap(ground.z) };
}

export const forestKind: Kind<ForestScenario> = {
  Layer: ForestLayer,
  Tuning: ForestTuning,
  LineDetail: ForestLineDetail,
  overlays: [
    { key: 'footprints', label: 'Footprints that block sight' },
    { key: 'walkCells', label: 'Cells and samples the walk read' },
  ],
  walkHint: 'WASD walks, H hides, Esc stops',
  canHide: true,
  reasons: () => ['seen', 'blocked', 'out-of-range', 'outside-cone', 'hidden', 'contact', 'immune'],
  additions: () => ADDITIONS,
  fromGround,
  toGround: (_, { x, z }) => ({ x, z }),
  nudge: 0.5,
  framed: ({ scenario, evaluation }) => [
    scenario.player,
    ...evaluation.sightlines.flatMap((line) =>
      lineShifts(line, scenario.player).flatMap((shift) => [shifted(line.from, shift), shifted(line.to, shift)]),
    ),
  ],
  handles: (scenario, selection) => [
    ...shapingHandles(scenario, selection),
    ...(['fog', 'firefly'] as const).flatMap((effect) =>
      scenario.rules[effect].sites.map((_, index) =>
        placeHandle(forestKind, scenario, ['rules', effect, 'sites', index], true),
      ),
    ),
  ],
  pick: pickBox,
  piecesInView: boxesInView,
  nameOf,
  adopt,
};

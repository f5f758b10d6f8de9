import type { BoxKind } from '../../game/forest/cover';
import type { Forest } from '../../game/forest/forest';
import { firefliesAreOut, siteWeight } from '../../game/forest/multipliers';
import type { Target } from '../../game/forest/predator';
import { wrap } from '../../game/forest/wrap';
import { length, roundTo } from '../../game/math/point';
import type { Change, DottedPath } from '../change';
import type { IdleDial } from '../engine';
import { brief } from '../wording';
import type { ForestScene } from './scene';
import { forestChange } from './scene';

const START_HIDING: Change[] = [forestChange('player.hidden', true), forestChange('player.climbing', false)];

/** Puts a box within `reach` of the player, on the side away from the first predator so that it blocks nothing. */
function boxBesidePlayer(forest: Forest, scene: ForestScene, kind: BoxKind, reach: number): Change {
  const { player, world } = scene;
  const threat = scene.predators[0] ?? player;
  const dx = wrap(player.x - threat.x, forest.span);
  const dz = wrap(player.z - threat.z, forest.span) || 1e-6;
  const scale = (1 + reach / 2) / length(dx, dz);
  const box = { kind, x: roundTo(player.x + dx * scale, 2), z: roundTo(player.z + dz * scale, 2), hx: 1, hz: 1, ry: 0 };
  return forestChange(`world.boxes.${world.boxes.length}`, box);
}

/** An x just east of the brambles that the player is in. */
function stepOutside(forest: Forest, { player, rules }: ForestScene): number {
  let stride = Math.min(0.25, rules.stillness.reach / 2) || 0.25;
  let { x } = player;
  for (let steps = 1; forest.gapTo('bramble', { x, z: player.z }, 0) === 0 && steps < 200; steps++) {
    x += stride;
    if (steps % 20 === 0) stride *= 2;
  }
  return roundTo(x, 3);
}

/** The dials that do nothing in this scene, each with the reason and one edit that would wake it. */
export function idleDials(forest: Forest, scene: ForestScene, target: Target): IdleDial[] {
  const { rules, player, predators } = scene;
  const idle: IdleDial[] = [];
  const note = (path: DottedPath<ForestScene>, why: string, label: string, changes: Change[]): void => {
    idle.push({ path, why, fix: { label, changes } });
  };
  const radius = 'rules.species.wolf.radius';

  if (target.immune) {
    note(radius, 'The player is immune, so no sight dial has any effect.', 'End the immunity', [
      forestChange('player.caveImmunity', false),
      forestChange('player.veilOverload', false),
    ]);
  } else if (target.concealed) {
    note(radius, 'Hidden inside a bramble, only contact range counts: no radius or multiplier does.', 'Stop hiding', [
      forestChange('player.hidden', false),
    ]);
  } else if (!predators.some(({ species }) => species === 'wolf')) {
    const wolf = { species: 'wolf' as const, x: roundTo(player.x + 8, 2), z: roundTo(player.z - 8, 2) };
    note(radius, 'There is no wolf here.', 'Add a wolf', [forestChange(`predators.${predators.length}`, wolf)]);
  }

  if (!target.canHide) {
    const why = `Stillness needs hiding, and no bramble is within ${brief(rules.stillness.reach)} of the player.`;
    const bramble = boxBesidePlayer(forest, scene, 'bramble', rules.stillness.reach);
    note('player.hideTime', why, 'Add a bramble and hide', [bramble, ...START_HIDING]);
  } else if (target.concealed) {
    note(
      'player.hideTime',
      'Stillness counts beside a bramble. Inside one, the player is hidden at once.',
      'Step outside',
      [forestChange('player.x', stepOutside(forest, scene))],
    );
  } else if (!target.hiding) {
    note('player.hideTime', 'Stillness counts only while the player is hiding.', 'Hide', START_HIDING);
  }

  if (player.climbing && !target.onRock) {
    const why = `Climbing needs a rock within ${brief(rules.climb.reach)} of the player.`;
    note('player.climbing', why, 'Add a rock', [boxBesidePlayer(forest, scene, 'rock', rules.climb.reach)]);
  } else if (!player.climbing) {
    note('rules.climb.factor', 'This counts only while the player is on a rock.', 'Climb', [
      forestChange('player.hidden', false),
      forestChange('player.climbing', true),
      ...(forest.gapTo('rock', player, rules.climb.reach) < rules.climb.reach
        ? []
        : [boxBesidePlayer(forest, scene, 'rock', rules.climb.reach)]),
    ]);
  }

  if (predators.length > 0 && predators.every((predator) => siteWeight(rules.fog.sites, predator, forest.span) === 0)) {
    note('rules.fog.amount', 'Fog is measured at the predator, and none is in a fog site.', 'Fog everywhere', [
      forestChange('rules.fog.sites', []),
    ]);
  }

  if (rules.sight === 'flat') {
    note(
      'rules.body.threshold',
      'Flat sight treats every box as a wall, so heights and stance decide no verdict.',
      'Use heights',
      [forestChange('rules.sight', 'heights')],
    );
  } else {
    const flatten: Change[] = [forestChange('rules.sight', 'flat')];
    note('rules.walk', 'Height-aware sight is always exact.', 'Use flat sight', flatten);
    if (scene.analysis.show === 'fields')
      note('analysis.show', 'Outlines are for flat sight, so this is the heat map.', 'Use flat sight', flatten);
  }

  if (!firefliesAreOut(rules)) {
    note('rules.firefly.amount', 'Fireflies glow only in the evening and at night.', 'Make it evening', [
      forestChange('rules.day.hour', 18),
    ]);
  } else if (siteWeight(rules.firefly.sites, player, forest.span) === 0) {
    note('rules.firefly.amount', 'The glow is measured at the player, who is in no firefly site.', 'Glow everywhere', [
      forestChange('rules.firefly.sites', []),
    ]);
  }
  return idle;
}

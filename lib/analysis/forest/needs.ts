// What the forest's dials wait for. `idle-dials.ts` says which dial waits for which.
import { screensOn, visibleShare } from '../../game/forest/body-sight';
import { tideAmount } from '../../game/forest/clock';
import type { Forest } from '../../game/forest/forest';
import { dayBand, firefliesAreOut, siteWeight } from '../../game/forest/multipliers';
import { decideWithoutCover, watcherOf, type Target } from '../../game/forest/predator';
import type { CoverEstimate } from '../../game/forest/probe/queries';
import { Ray } from '../../game/forest/ray';
import type { DayBand, Species, Tier } from '../../game/forest/rules';
import { roundTo } from '../../game/math/point';
import type { Change } from '../change';
import { lacking, type Lack, type Need } from '../idle';
import { routeLegs } from '../legs';
import { brief } from '../wording';
import { inhabitants } from './inhabitants';
import { boxBesidePlayer, stepOutside, wallBeforePlayer } from './remedies';
import { forestChange, type ForestScene } from './scene';
import { travelOf } from './travel';

export interface Facts extends ForestScene {
  forest: Forest;
  target: Target;
  /** The probe's answer about each predator. */
  covers: CoverEstimate[];
  /** The seconds for which the clock runs. */
  span: number;
}

type ForestNeed = Need<Facts>;

const START_HIDING = [forestChange('player.hidden', true), forestChange('player.climbing', false)];

const followsRoute = ({ span, player }: Facts): boolean => span > 0 && player.route.length > 0;
const hidesOnRoute = (facts: Facts): boolean => followsRoute(facts) && facts.player.route.some(({ hide }) => hide);

function addPredator({ predators, player }: Facts, species: Species): Change {
  const place = { x: roundTo(player.x + 8, 2), z: roundTo(player.z - 8, 2) };
  return forestChange(`predators.${predators.length}`, { species, ...place });
}

const oneOf =
  (...kinds: Species[]): ForestNeed =>
  (facts) =>
    !facts.predators.some(({ species }) => kinds.includes(species)) &&
    lacking(`There is no ${kinds.join(' or ')} here.`, `Add a ${kinds[0]}`, addPredator(facts, kinds[0]));

export const [wolf, bear, lion] = [oneOf('wolf'), oneOf('bear'), oneOf('lion')];
export const [guard, camera] = [oneOf('guard'), oneOf('camera')];
export const animal = oneOf('wolf', 'bear', 'lion');

/** A species' dial does nothing while each of its kind has its own value. */
export const shared =
  (name: Species, key: 'radius' | 'cone'): ForestNeed =>
  ({ predators }) =>
    predators.every((each) => each.species !== name || each[key] !== undefined) &&
    lacking(
      `Every ${name} has a ${key} of its own.`,
      'Use this dial for all',
      ...predators.flatMap((each, index) =>
        each.species === name ? [forestChange(`predators.${index}.${key}`, undefined)] : [],
      ),
    );

export const wolfOrBear = oneOf('wolf', 'bear');

export const predator: ForestNeed = (facts) => {
  const [species] = inhabitants(facts);
  return (
    facts.predators.length === 0 && lacking('Nobody is watching.', `Add a ${species}`, addPredator(facts, species))
  );
};

export const noImmunity: ForestNeed = ({ target }) =>
  target.immune &&
  lacking(
    'The player is immune, so no sight dial has any effect.',
    'End the immunity',
    forestChange('player.caveImmunity', false),
    forestChange('player.veilOverload', false),
  );

export const inTheOpen: ForestNeed = (facts) =>
  facts.target.concealed &&
  !followsRoute(facts) &&
  lacking(
    'Hidden inside a bramble, only contact range counts: no radius or multiplier does.',
    'Stop hiding',
    forestChange('player.hidden', false),
  );

export const ownPose: ForestNeed = (facts) =>
  followsRoute(facts) && {
    why: 'In Time, the route says what the player does.',
    fix: { label: 'Stop the clock', changes: [], view: 'lines' },
  };

const besideBramble = (facts: Facts): Change =>
  boxBesidePlayer(facts.forest, facts, 'bramble', facts.rules.stillness.reach);

export const bramble: ForestNeed = (facts) =>
  !facts.target.canHide &&
  lacking(
    `Stillness needs hiding, and no bramble is within ${brief(facts.rules.stillness.reach)} of the player.`,
    'Add a bramble and hide',
    besideBramble(facts),
    ...START_HIDING,
  );

export const hiding: ForestNeed = (facts) => {
  if (hidesOnRoute(facts)) return false;
  const { target, forest } = facts;
  const why = 'Stillness counts beside a bramble. Inside one, the player is hidden at once.';
  return (
    ownPose(facts) ||
    bramble(facts) ||
    (target.concealed && lacking(why, 'Step outside', forestChange('player.x', stepOutside(forest, facts)))) ||
    (!target.hiding && lacking('Stillness counts only while the player is hiding.', 'Hide', ...START_HIDING))
  );
};

export const wishToHide: ForestNeed = (facts) => (!facts.player.hidden || facts.target.concealed) && hiding(facts);

export const stillness: ForestNeed = ({ player, span }) =>
  span + player.hideTime === 0 &&
  lacking('The player has not held still yet.', 'Hold still', forestChange('player.hideTime', 0.6));

export const concealment: ForestNeed = (facts) => {
  const { target, world, player } = facts;
  const thicket = { kind: 'bramble' as const, x: player.x, z: player.z, hx: 1, hz: 1 };
  return (
    ownPose(facts) ||
    (!target.concealed &&
      lacking(
        'Body radius and contact count only against a player hiding inside a bramble.',
        'Hide in one',
        forestChange(`world.boxes.${world.boxes.length}`, thicket),
        ...START_HIDING,
      ))
  );
};

function missingRock(facts: Facts): Change[] {
  const { forest, player, rules } = facts;
  const { reach } = rules.climb;
  return forest.gapTo('rock', player, reach) < reach ? [] : [boxBesidePlayer(forest, facts, 'rock', reach)];
}

export const rock: ForestNeed = (facts) => {
  const changes = missingRock(facts);
  const why = `Climbing needs a rock within ${brief(facts.rules.climb.reach)} of the player.`;
  return changes.length > 0 && lacking(why, 'Add a rock', ...changes);
};

export const climbing: ForestNeed = (facts) =>
  !facts.player.climbing &&
  lacking(
    'Sight and reach count only while the player is on a rock.',
    'Climb',
    forestChange('player.hidden', false),
    forestChange('player.climbing', true),
    ...missingRock(facts),
  );

export const heights: ForestNeed = ({ rules }) =>
  rules.sight === 'flat' &&
  lacking(
    'Flat sight treats every box as a wall, so heights and stance decide no verdict.',
    'Use heights',
    forestChange('rules.sight', 'heights'),
  );

export const lowCover: ForestNeed = ({ forest, predators, rules, target }) =>
  !predators.some((each) => {
    const watcher = watcherOf(forest, rules, each);
    const ray = new Ray().aim(each, target, forest.span);
    if (decideWithoutCover(watcher, target, ray)) return false;
    const share = visibleShare(screensOn(forest, ray, watcher.eye), rules.body.standing);
    return share > 0 && share < 1;
  }) && { why: 'These count where cover hides part of the body. No line has such cover now.', elsewhere: true };

export const flatSight =
  (why: string): ForestNeed =>
  ({ rules }) =>
    rules.sight !== 'flat' && lacking(why, 'Use flat sight', forestChange('rules.sight', 'flat'));

export const shelter: ForestNeed = (facts) =>
  facts.covers.every((cover) => cover.shelter === 0) &&
  lacking(
    'The probe finds no shelter where the player stands.',
    'Add a low wall',
    wallBeforePlayer(facts.forest, facts),
  );

const OTHER_TIER: Lack = { why: 'Only the tier chosen above counts.' };
export const tier =
  (name: Tier): ForestNeed =>
  ({ rules }) =>
    rules.difficulty.tier !== name && OTHER_TIER;

const OTHER_BAND: Lack = { why: 'Only the hours that hold the time of day count.' };
export const band =
  (name: DayBand): ForestNeed =>
  ({ rules }) =>
    dayBand(rules.day.hour) !== name && OTHER_BAND;

/** A dial that is multiplied by another does nothing while that one is 0. */
export const raised =
  (label: string, read: (facts: Facts) => number, raise: Change): ForestNeed =>
  (facts) =>
    read(facts) === 0 && lacking(`This waits for ${label}, which is at 0.`, 'Raise it', raise);

export const clock: ForestNeed = ({ span }) =>
  span === 0 && {
    why: 'The tide moves only as the clock runs.',
    fix: { label: 'Open Time', changes: [], view: 'time' },
  };

export const fogSite: ForestNeed = ({ predators, rules, forest }) =>
  predators.every((each) => siteWeight(rules.fog.sites, each, forest.span) === 0) &&
  lacking(
    'Fog is measured at the predator, and none is in a fog site.',
    'Fog everywhere',
    forestChange('rules.fog.sites', []),
  );

export const cycling: ForestNeed = ({ rules }) =>
  !rules.fog.tide.cycles &&
  lacking('The clock does not drive the tide.', 'Let it', forestChange('rules.fog.tide.cycles', true));

/** Above 0 if there is fog at any moment: once in, it never quite drains. */
export function anyFog({ rules: { fog }, span }: Facts): number {
  return fog.amount || (fog.tide.cycles && span > 0 ? tideAmount(fog.tide, 0, span) : 0);
}

export const tide: ForestNeed = ({ rules: { fog }, span }) =>
  fog.amount + tideAmount(fog.tide, 0, span) === 0 &&
  lacking(
    'The timeline ends before the tide comes in.',
    'Start as it turns',
    forestChange('rules.fog.tide.phase', Math.max(0, fog.tide.period - fog.tide.active)),
  );

export function secondsVeiled(facts: Facts): number {
  if (!followsRoute(facts)) return 0;
  const legs = routeLegs(travelOf(facts), facts.player);
  return legs.reduce((sum, { to, departs, ends }) => sum + (to.veil ? ends - departs : 0), 0);
}

function holdVeil({ player, rules: { veil } }: Facts, why: string): Lack {
  const { x, z } = player.route.at(-1) ?? player;
  const stop = { x, z, veil: true, wait: veil.charge + veil.refill };
  const changes = [
    forestChange(`player.route.${player.route.length}`, stop),
    forestChange('analysis.duration', undefined),
  ];
  return { why, fix: { label: 'Hold it in Time', changes, view: 'time' } };
}

export const veilHeld: ForestNeed = (facts) =>
  secondsVeiled(facts) === 0 && holdVeil(facts, 'The veil eases and drains only while a route holds it.');

export const veilSpent: ForestNeed = (facts) =>
  secondsVeiled(facts) <= facts.rules.veil.charge && holdVeil(facts, 'The route never uses up the veil’s charge.');

export const lionFading: ForestNeed = ({ rules: { run }, span }) =>
  run.time + span <= run.lionDelay &&
  lacking(
    'Lions have not started to fade.',
    'Go to then',
    forestChange('rules.run.time', run.lionDelay + run.lionRamp / 2),
  );

export const fireflies: ForestNeed = ({ rules, player, forest }) =>
  (!firefliesAreOut(rules) &&
    lacking(
      'Fireflies glow only in the evening and at night.',
      'Make it evening',
      forestChange('rules.day.hour', 18),
    )) ||
  (siteWeight(rules.firefly.sites, player, forest.span) === 0 &&
    lacking(
      'The glow is measured at the player, who is in no firefly site.',
      'Glow everywhere',
      forestChange('rules.firefly.sites', []),
    ));

/** Maps and routes may assume what the scene lacks. The note still holds for the verdicts, but the dial is not dimmed. */
export const unlessAssumed =
  (need: ForestNeed, assumes: (analysis: Facts['analysis']) => boolean): ForestNeed =>
  (facts) => {
    const lack = need(facts);
    return lack && assumes(facts.analysis) ? { ...lack, elsewhere: true } : lack;
  };

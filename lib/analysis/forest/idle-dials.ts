import { forestOf } from '../../game/forest/forest';
import { threatBearing } from '../../game/forest/height-sight';
import { lightMatters } from '../../game/forest/light';
import { targetOf, watcherOf } from '../../game/forest/predator';
import { coverFrom } from '../../game/forest/probe/queries';
import { readAt } from '../../game/forest/probe/shared-read';
import type { IdleDial, Need, Needs, WithPredator } from '../idle';
import { countsElsewhere, idleAmong, idleAmongPredators, lacking } from '../idle';
import { PATROLLER_NEEDS } from '../patroller-needs';
import * as guards from './guard-needs';
import type { Facts } from './needs';
import * as need from './needs';
import { forestChange, type ForestScene } from './scene';

const overClock = (lack: Need<Facts>): Need<Facts> =>
  need.unlessAssumed(lack, ({ patrols, measure }) => patrols === 'walking' || measure !== 'count');
const overHiding = (lack: Need<Facts>): Need<Facts> => need.unlessAssumed(lack, ({ posture }) => posture === 'hiding');
const [clock, lionFading] = [need.clock, need.lionFading].map(overClock);
const stillness = overHiding(need.stillness);

const WATCHED = [need.predator, need.noImmunity];
const SIGHT = [...WATCHED, need.inTheOpen];
const HEIGHTS = [need.heights, ...SIGHT];
const CONTACT = [...WATCHED, overHiding(need.concealment)];
const STILL = [...WATCHED, overHiding(need.hiding)];
const PROBE = [need.predator, need.shelter];
const FOG = [...SIGHT, need.fogSite];
const TIDE = [...FOG, clock, need.cycling];
const VEIL = [...SIGHT, need.veilHeld];
const GLOW = [...SIGHT, need.fireflies];
const CLIMB = [...WATCHED, need.ownPose, need.climbing];

const running = overClock(
  need.raised('Time of run', ({ rules, span }) => rules.run.time + span, forestChange('rules.run.time', 60)),
);
const LION = [...SIGHT, need.lion, running];
const GAIN = [...SIGHT, need.wolfOrBear, running];

const inWalk = countsElsewhere('This counts in Walk, where the probe lags behind the player.');
const onTheMove = countsElsewhere('Speed and radius count where the player moves: in Walk, maps, Route and Time.');
const betweenLimits = countsElsewhere('A player in cover stays so while the share hidden is between the two limits.');
const crouchedLegs = countsElsewhere('This counts on a crouched leg of the route, and in Walk.');
const afterSighting = countsElsewhere('The meter empties once the player is out of sight: in Time and in Walk.');
const leaks = countsElsewhere(
  'Exact never misses a box. Sampled is Lullwood’s own walk, which sometimes sees through one.',
);
const outlines = need.flatSight('Outlines are for flat sight, so this is the heat map.');
const UNEVEN_LIGHT = { why: 'Outlines are for full light, so this is the heat map.' };
const shots = countsElsewhere('The muzzle of the stance taken decides whether Cover finds a clear shot.');

const NEEDS: Needs<Pick<ForestScene, 'rules' | 'player'> & { analysis: Pick<ForestScene['analysis'], 'show'> }, Facts> =
  {
    'rules.sight': [],
    'rules.walk': [need.flatSight('Height-aware sight is always exact.'), leaks],
    'rules.species.wolf.radius': [...SIGHT, need.wolf, need.shared('wolf', 'radius')],
    'rules.species.wolf.body': [need.wolf, ...CONTACT],
    'rules.species.wolf.eye': [...HEIGHTS, need.wolf],
    'rules.species.bear.radius': [need.bear, ...SIGHT, need.shared('bear', 'radius')],
    'rules.species.bear.body': [need.bear, ...CONTACT],
    'rules.species.bear.eye': [...HEIGHTS, need.bear],
    'rules.species.lion.radius': [need.lion, ...SIGHT, need.shared('lion', 'radius')],
    'rules.species.lion.body': [need.lion, ...CONTACT],
    'rules.species.lion.eye': [...HEIGHTS, need.lion],
    'rules.species.guard.radius': [need.guard, ...SIGHT, need.shared('guard', 'radius')],
    'rules.species.guard.body': [need.guard, ...CONTACT],
    'rules.species.guard.eye': [...HEIGHTS, need.guard],
    'rules.species.camera.radius': [need.camera, ...SIGHT, need.shared('camera', 'radius')],
    'rules.species.camera.body': [need.camera, ...CONTACT],
    'rules.species.camera.eye': [...HEIGHTS, need.camera],
    'rules.species.wolf.cone': [need.wolf, ...SIGHT, need.shared('wolf', 'cone')],
    'rules.species.bear.cone': [need.bear, ...SIGHT, need.shared('bear', 'cone')],
    'rules.species.lion.cone': [need.lion, ...SIGHT, need.shared('lion', 'cone')],
    'rules.species.guard.cone': [need.guard, ...SIGHT, need.shared('guard', 'cone')],
    'rules.species.camera.cone': [need.camera, ...SIGHT, need.shared('camera', 'cone')],
    'rules.light.ambient': [...SIGHT, guards.darknessHides, guards.shade],
    'rules.light.dark': [...SIGHT, guards.darkness, guards.shade],
    'rules.crouching.factor': [...SIGHT, guards.crouching],
    'rules.crouching.speed': [crouchedLegs],
    'rules.meter.on': [...WATCHED, guards.sighting],
    'rules.meter.near': [...WATCHED, guards.meter, guards.sighting],
    'rules.meter.far': [...WATCHED, guards.meter, guards.sighting],
    'rules.meter.drain': [...WATCHED, guards.meter, afterSighting],
    'rules.body.width': HEIGHTS,
    'rules.contactMargin': CONTACT,
    'rules.body.standing': HEIGHTS,
    'rules.body.crouch': [...HEIGHTS, need.lowCover],
    'rules.body.threshold': [...HEIGHTS, need.lowCover],
    'rules.probe.reach': [need.predator],
    'rules.probe.needed': PROBE,
    'rules.probe.bearings': [need.predator],
    'rules.probe.heights': [need.predator],
    'rules.probe.arc': PROBE,
    'rules.probe.rate': [...PROBE, inWalk],
    'rules.probe.enter': PROBE,
    'rules.probe.leave': [...PROBE, betweenLimits],
    'rules.probe.muzzle.standing': [...PROBE, shots],
    'rules.probe.muzzle.crouched': [...PROBE, shots],
    'rules.stillness.cut': [...STILL, stillness],
    'rules.stillness.ramp': STILL,
    'rules.stillness.reach': [...WATCHED, overHiding(need.wishToHide), stillness],
    'rules.difficulty.tier': SIGHT,
    'rules.difficulty.lantern': [...SIGHT, need.tier('lantern')],
    'rules.difficulty.night': [...SIGHT, need.tier('night')],
    'rules.difficulty.blackout': [...SIGHT, need.tier('blackout')],
    'rules.veil.amount': [
      ...SIGHT,
      need.raised('Sight lost in full veil', ({ rules }) => rules.veil.cut, forestChange('rules.veil.cut', undefined)),
    ],
    'rules.veil.cut': [
      ...SIGHT,
      need.raised(
        'Mist veil',
        (facts) => facts.rules.veil.amount + need.secondsVeiled(facts),
        forestChange('rules.veil.amount', 0.5),
      ),
    ],
    'rules.veil.ease': VEIL,
    'rules.veil.charge': VEIL,
    'rules.veil.refill': [...VEIL, need.veilSpent],
    'rules.veil.unlock': [...VEIL, need.veilSpent],
    'rules.fog.amount': [
      ...FOG,
      need.raised('Sight lost at full tide', ({ rules }) => rules.fog.cut, forestChange('rules.fog.cut', undefined)),
    ],
    'rules.fog.cut': [...FOG, need.raised('Fog tide', need.anyFog, forestChange('rules.fog.amount', 0.5))],
    'rules.fog.tide.cycles': [...FOG, clock, need.tide],
    'rules.fog.tide.phase': TIDE,
    'rules.fog.tide.period': TIDE,
    'rules.fog.tide.active': TIDE,
    'rules.fog.tide.ease': [...TIDE, need.tide],
    'rules.run.time': [...SIGHT, need.animal],
    'rules.run.gain': GAIN,
    'rules.run.ramp': GAIN,
    'rules.run.lionDelay': LION,
    'rules.run.lionRamp': [...LION, lionFading],
    'rules.run.lionFloor': [...LION, lionFading],
    'rules.day.hour': [...SIGHT, need.animal],
    'rules.day.night': [...SIGHT, need.animal, need.band('night')],
    'rules.day.earlyMorning': [...SIGHT, need.animal, need.band('earlyMorning')],
    'rules.day.morning': [...SIGHT, need.animal, need.band('morning')],
    'rules.day.noon': [...SIGHT, need.animal, need.band('noon')],
    'rules.day.afternoon': [...SIGHT, need.animal, need.band('afternoon')],
    'rules.day.evening': [...SIGHT, need.animal, need.band('evening')],
    'rules.climb.factor': [...CLIMB, need.rock],
    'rules.climb.reach': CLIMB,
    'rules.firefly.amount': [
      ...GLOW,
      need.raised(
        'Sight gained in full glow',
        ({ rules }) => rules.firefly.gain,
        forestChange('rules.firefly.gain', undefined),
      ),
    ],
    'rules.firefly.gain': [
      ...GLOW,
      need.raised('Firefly glow', ({ rules }) => rules.firefly.amount, forestChange('rules.firefly.amount', 0.5)),
    ],
    'rules.movement.speed': [onTheMove],
    'rules.movement.radius': [onTheMove],
    'player.x': [],
    'player.z': [],
    'player.hidden': [...WATCHED, need.ownPose, need.bramble],
    'player.hideTime': [
      ...WATCHED,
      need.ownPose,
      need.hiding,
      need.raised(
        'Sight lost at full stillness',
        ({ rules }) => rules.stillness.cut,
        forestChange('rules.stillness.cut', undefined),
      ),
    ],
    'player.climbing': [...WATCHED, need.ownPose, need.rock],
    'player.stance': [(facts) => facts.rules.crouching.factor === 1 && need.heights(facts), ...SIGHT],
    'player.inCover': [...PROBE, betweenLimits],
    'player.caveImmunity': [need.predator],
    'player.veilOverload': [need.predator],
    'analysis.show': [
      (facts) => facts.analysis.show === 'fields' && (outlines(facts) || (lightMatters(facts.rules) && UNEVEN_LIGHT)),
    ],
  };

const PREDATOR_NEEDS: Needs<ForestScene['predators'][number], WithPredator<Facts>> = {
  ...PATROLLER_NEEDS,
  species: [],
  radius: [],
  y: [need.heights],
};

/** The clock stops at the last waypoint, unless the timeline has a length of its own. */
function idleHides({ player: { route }, rules, analysis }: ForestScene): IdleDial[] {
  const wait = Math.ceil(rules.stillness.ramp) + 1;
  return route.flatMap((stop, index) => {
    if (!stop.hide || stop.wait > 0 || (index === route.length - 1 && analysis.duration)) return [];
    const why = 'Hiding lasts as long as the wait here, which is 0.';
    const lack = lacking(why, `Wait ${wait} s`, forestChange(`player.route.${index}.wait`, wait));
    return { path: `player.route.${index}.hide`, lack };
  });
}

/** The dials that do nothing in this scene, each with the first thing that it waits for. */
export function idleDials(scene: ForestScene, span: number): IdleDial[] {
  const { world, rules, player, predators } = scene;
  const forest = forestOf(world);
  const target = targetOf(forest, rules, player);
  const read = readAt(forest, rules.probe, target.readFrom);
  const covers = predators.map((predator) =>
    coverFrom(read, threatBearing(forest.ray.aim(predator, player, forest.span)), rules.probe, rules.body),
  );
  const facts = { ...scene, forest, target, covers, span };
  const dark = guards.darkness(facts) || guards.darknessHides(facts);
  return [
    ...idleAmong(NEEDS, facts),
    ...idleAmongPredators(
      PREDATOR_NEEDS,
      facts,
      predators.map((each) => ({ ...each, cone: watcherOf(forest, rules, each).cone })),
    ),
    ...(dark ? world.lights.map((_, index) => ({ path: `world.lights.${index}.radius`, lack: dark })) : []),
    ...idleHides(scene),
  ];
}

import { screensAcross, visibleShareAcross, visibleSpans, type Screen } from '../../game/forest/body-sight';
import type { Box } from '../../game/forest/cover';
import type { Forest } from '../../game/forest/forest';
import { poseAgainst, threatBearing } from '../../game/forest/height-sight';
import { lightMatters } from '../../game/forest/light';
import { isSeen, sight, watcherOf, type ForestReason, type Target, type Watcher } from '../../game/forest/predator';
import { coverFrom, heightOf } from '../../game/forest/probe/queries';
import { readAt } from '../../game/forest/probe/shared-read';
import { Ray } from '../../game/forest/ray';
import { nearestImage } from '../../game/forest/wrap';
import { sideFactor } from '../../game/math/cone';
import { perObject } from '../../game/math/memo';
import { roundTo, type Point } from '../../game/math/point';
import type { Step } from '../engine';
import { coneCheck, coneText, stepsOf } from '../steps';
import { brief, brieflyContrasted, contrasted, percent } from '../wording';
import { printedChain } from './chain';
import { asideOn, coverNotes, lightText } from './explain-guards';
import type { ForestScene, ForestSightline } from './scene';
import { predatorNames } from './scene';

const FACTOR_LABELS: Record<keyof (Watcher['factors'] & Target['factors']) | 'side', string> = {
  stillness: 'stillness',
  difficulty: 'difficulty',
  veil: 'mist veil',
  fog: 'fog tide',
  run: 'time of run',
  day: 'time of day',
  climb: 'rock climb',
  firefly: 'firefly glow',
  crouch: 'crouching',
  light: 'light',
  side: 'side vision',
};

const LABELLED_FACTORS = Object.entries(FACTOR_LABELS);

type Facts = Omit<ForestSightline, 'summary' | 'steps' | 'reason'> & { reason: ForestReason };

function factorChain(watcher: Watcher, target: Target, line: Ray): Facts['factors'] {
  if (target.immune) return [{ label: 'immunity', value: 0 }];
  const [own, shared]: Record<string, number>[] = [watcher.factors, target.factors];
  const side = sideFactor(watcher, line.dx, line.dz);
  return LABELLED_FACTORS.map(([key, label]) => ({
    label,
    value: key === 'side' ? side : (own[key] ?? shared[key]),
  })).filter(({ value }) => value !== 1);
}

const placeOf = (box: Box): string => `the ${box.kind} at (${brief(box.x, 1)}, ${brief(box.z, 1)})`;

function rangeText(facts: Facts): string {
  const [away, sees] = contrasted(facts.distance, facts.radius);
  if (facts.factors.length === 0) return `${away} away, sees ${sees}`;
  const { base, factors } = printedChain(facts);
  return `${away} away, sees ${sees} (${base}${factors.map(({ label, value }) => ` × ${value} ${label}`).join('')})`;
}

function contactText({ distance, contactRange }: Facts): string {
  const [away, reach] = contrasted(distance, contactRange);
  return `${away} away, contact range ${reach}`;
}

const offsetOf = ({ from, to }: Facts): [dx: number, dz: number] => [to.x - from.x, to.z - from.z];

function bodyText({ body, blocker }: Facts, { rules }: ForestScene): string {
  const [shows, needed] = brieflyContrasted(body.visible * 100, rules.body.threshold * 100);
  return `${shows}% of the ${body.pose} body shows${blocker ? ` past a ${blocker.kind}` : ''}, and it takes ${needed}% to be seen`;
}

function coverText(facts: Facts, scene: ForestScene): string {
  const { blocker, leak, hit, from, body } = facts;
  if (facts.lift && blocker && !hit) return `${bodyText(facts, scene)}.`;
  if (facts.lift && blocker) return `None of the ${body.pose} body shows behind ${placeOf(blocker)}.`;
  if (leak) return `The sampled walk leaks: it misses ${placeOf(leak)}, which is on the line.`;
  if (!blocker || !hit) return 'Nothing on the line blocks it.';
  return `The line hits ${placeOf(blocker)} after ${Math.hypot(hit.x - from.x, hit.z - from.z).toFixed(1)}.`;
}

function hidingText(facts: Facts, { player }: ForestScene, target: Target): string {
  if (target.concealed) return `Hiding inside a bramble, so only contact counts: ${contactText(facts)}.`;
  if (target.hiding) return `Hiding beside a bramble, not inside it: ${percent(target.stillness)} still.`;
  return player.hidden ? 'Cannot hide: no bramble is within reach.' : 'Not hiding.';
}

const immunityOf = ({ player }: ForestScene): string => (player.caveImmunity ? 'cave immunity' : 'veil overload');

function summarise(facts: Facts, scene: ForestScene, watcher: Watcher): string {
  switch (facts.reason) {
    case 'immune':
      return `Immune: ${immunityOf(scene)} hides the player at any distance.`;
    case 'contact':
      return `Contact: found inside the bramble, ${contactText(facts)}.`;
    case 'hidden':
      return `Hidden: inside a bramble, ${contactText(facts)}.`;
    case 'out-of-range':
      return `Out of range: ${rangeText(facts)}.`;
    case 'outside-cone':
      return `Outside the cone: ${coneText(watcher, ...offsetOf(facts))}.`;
    case 'blocked':
      return `Blocked: in range at ${contrasted(facts.distance, facts.radius)[0]}, but a ${facts.blocker?.kind} is in the way.`;
    case 'partial':
      return `Partly covered: ${bodyText(facts, scene)}.`;
    case 'seen':
      if (facts.blocker) return `Seen: ${rangeText(facts)}; ${bodyText(facts, scene)}.`;
      return `Seen${facts.leak ? ` through a ${facts.leak.kind}` : ''}: ${rangeText(facts)}.`;
  }
}

/** It is the same for every predator, and reads every lamp. */
const lightTexts = perObject((scene: ForestScene) => perObject((target: Target) => lightText(scene, target)));

function decisionSteps(facts: Facts, scene: ForestScene, watcher: Watcher, target: Target): Step[] {
  const { reason } = facts;
  return stepsOf([
    {
      label: 'Immunity',
      decides: reason === 'immune',
      text: () => (target.immune ? `The player has ${immunityOf(scene)}.` : 'None active.'),
    },
    { label: 'Hiding', decides: target.concealed, text: () => hidingText(facts, scene, target) },
    ...(lightMatters(scene.rules) ? [{ label: 'Light', decides: false, text: () => lightTexts(scene)(target) }] : []),
    { label: 'Range', decides: reason === 'out-of-range', text: () => `${rangeText({ ...facts, factors: [] })}.` },
    coneCheck(watcher, ...offsetOf(facts), reason),
    { label: 'Cover', decides: true, text: () => coverText(facts, scene) + coverNotes(facts, scene, watcher) },
  ]);
}

/** One predator's verdict, with the words and the geometry that show it. */
export function explainSightline(
  forest: Forest,
  scene: ForestScene,
  target: Target,
  index: number,
  wasInCover = scene.player.inCover,
): ForestSightline {
  const predator = scene.predators[index];
  const watcher = watcherOf(forest, scene.rules, predator);
  const { reason, distance, radius, hit } = sight(forest, scene.rules, watcher, target);
  const ray = new Ray().aim(predator, target, forest.span);
  const along = (t: number): Point => ({ x: ray.x + ray.dx * t, z: ray.z + ray.dz * t });
  const { probe, body: stature } = scene.rules;
  const tallest = Math.max(heightOf(stature, 'standing'), heightOf(stature, 'crouched'));
  const lines = screensAcross(forest, ray, watcher.eye, stature.width, tallest);
  const [screens] = lines;
  const pose = poseAgainst(forest, scene.rules, target, ray);
  const [standing, crouched] = (['standing', 'crouched'] as const).map((each) =>
    visibleShareAcross(lines, heightOf(stature, each)),
  );
  const facts: Facts = {
    name: predatorNames(scene)[index],
    seen: isSeen(reason),
    reason,
    distance,
    radius,
    baseRadius: watcher.baseRadius,
    contactRange: watcher.contactRange,
    factors: factorChain(watcher, target, ray),
    from: along(0),
    to: nearestImage(target, predator, forest.span),
    cover: coverFrom(readAt(forest, probe, target.readFrom), threatBearing(ray), probe, stature, wasInCover),
    body: { pose, visible: pose === 'standing' ? standing : crouched, standing, crouched },
  };
  if (scene.rules.sight === 'heights') {
    const height = heightOf(stature, pose);
    const [low, high] = visibleSpans(screens, height).at(-1) ?? [0, height];
    const aim = (low + high) / 2;
    facts.lift = { from: watcher.eye, to: aim, hit: watcher.eye + (aim - watcher.eye) * (hit?.t ?? 1) };
    const hides = (screen: Screen): number => Math.min(screen.high, height) - Math.max(screen.low, 0);
    const widest = lines.flat().toSorted((a, b) => hides(b) - hides(a))[0];
    if (widest && hides(widest) > 0 && (reason === 'seen' || reason === 'partial'))
      facts.blocker = forest.boxes[widest.box];
  }
  if (hit) {
    const { x, z } = along(hit.t);
    facts.hit = { x: roundTo(x, 6), z: roundTo(z, 6) };
    facts.blocker = forest.boxes[hit.box];
  } else if (reason === 'seen' && !facts.lift && scene.rules.walk === 'sampled' && forest.blocks('exact', ray)) {
    facts.leak = forest.boxes[ray.box];
  }
  return Object.assign(facts, {
    aside: asideOn(facts, scene, index),
    summary: summarise(facts, scene, watcher),
    steps: decisionSteps(facts, scene, watcher, target),
  });
}

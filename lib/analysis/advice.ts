// What a designer should know about a scene besides its verdicts.
import { latestOnly, perObject } from '../game/math/memo';
import { roundTo, type Point } from '../game/math/point';
import { changeAt, type Path } from './change';
import type { Engine } from './engine';
import { lacking, type IdleDial, type Lack } from './idle';
import { idleGivenConditions } from './pins/idle-cases';
import { placeIn } from './scene';
import { analysisOf, type ViewedScene } from './tasks';
import { anyoneChangesOverTime, changesOverTime } from './time/schedule';
import { stagingOf } from './time/staging';
import { obstructionText, placeText } from './wording';

export interface Advice {
  idle: IdleDial[];
  /** Actors that start where nobody could stand, or not as they are placed. */
  misplaced: Lack[];
}

const MISPLACED_SHOWN = 3;

/** A patrol turns a predator at once, and a phase moves it, so Time may open on another verdict than Lines gives. */
function jumpsIn(engine: Engine, scene: ViewedScene): Lack[] {
  if (scene.frozenAt !== undefined || !anyoneChangesOverTime(scene)) return [];
  const { predators } = stagingOf(engine, scene).at(0);
  const [placed, started] = [scene, { ...scene, predators }].map((each) => engine.verdicts(each));
  const names = engine.names(scene);
  return scene.predators.flatMap((predator, index) => {
    const { seen } = started[index];
    if (seen === placed[index].seen || !changesOverTime(predator)) return [];
    const outcome = `and then ${seen ? 'sees' : 'does not see'} the player.`;
    if (predator.phase !== 0)
      return { why: `${names[index]} has a phase, so starts the clock otherwise than placed, ${outcome}` };
    const facing = roundTo((predators[index].facing + 360) % 360, 2);
    const why = `${names[index]} turns along its patrol as the clock starts, ${outcome}`;
    return lacking(why, 'Face that way', changeAt(['predators', index, 'facing'], facing));
  });
}

function misplacedIn(engine: Engine, scene: ViewedScene, triesClock: boolean): Lack[] {
  const check = (name: string, place: Point, path: Path): Lack[] => {
    const { inside, wrapsTo } = engine.footing(scene, place);
    const at = placeText(placeIn(scene, place));
    if (wrapsTo) {
      const why = `${name} is beyond the edge at ${at}, which wraps to ${placeText(placeIn(scene, wrapsTo))}.`;
      const moves = (['x', 'z'] as const).map((axis) => changeAt([...path, axis], roundTo(wrapsTo[axis], 6)));
      return [lacking(why, 'Use that place', ...moves)];
    }
    if (!inside) return [];
    const where = inside === 'off-map' ? 'off the map' : `inside ${obstructionText(inside)}`;
    return [{ why: `${name} is ${where}, at ${at}.` }];
  };
  const names = engine.names(scene);
  const all = [
    ...check('The player', scene.player, ['player']),
    ...scene.predators.flatMap((predator, index) => check(names[index], predator, ['predators', index])),
    ...(triesClock ? jumpsIn(engine, scene) : []),
  ];
  const more = all.length - MISPLACED_SHOWN;
  return more > 0 ? [...all.slice(0, MISPLACED_SHOWN), { why: `And ${more} more like these.` }] : all;
}

function adviceAfresh(engine: Engine, scene: ViewedScene, triesClock = false): Advice {
  const span = analysisOf(scene).timed ? stagingOf(engine, scene).duration : 0;
  return { idle: idleGivenConditions(engine, scene, span), misplaced: misplacedIn(engine, scene, triesClock) };
}

const latestAdvice = perObject<ViewedScene['world'], ReturnType<typeof latestOnly<Advice>>>(() => latestOnly());

/** The playhead changes none of it, so a playing clock reuses it. Trying the clock needs the patrols' ways. */
export function adviceOn(engine: Engine, scene: ViewedScene, triesClock = true): Advice {
  if (!analysisOf(scene).timed) return adviceAfresh(engine, scene, triesClock);
  const { world, rules, predators, player, conditions, analysis } = scene;
  const key = JSON.stringify([rules, predators, player, conditions, { ...analysis, time: 0 }]);
  return latestAdvice(world)(key, () => adviceAfresh(engine, scene));
}

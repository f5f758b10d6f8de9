// A scenario with a running game's state laid over it.
import * as z from 'zod';
import type { Change } from '../analysis/change';
import { changeAt, parsePath } from '../analysis/change';
import type { Engine } from '../analysis/engine';
import type { Scene } from '../analysis/scene';
import { stagingOf } from '../analysis/time/staging';
import type { Scenario } from './common';
import { applyChanges } from './edit';
import { fieldAt, schemaAt } from './fields';
import { LIMITS } from './limits';
import { fieldError, validated } from './problem';
import { formatOf } from './schemas';

const actor = z.looseObject({});
const momentSchema = z.strictObject({
  time: z.number().min(0).max(LIMITS.seconds).optional(),
  player: actor.optional(),
  predators: z.array(actor).max(LIMITS.predators).optional(),
  dials: z.record(z.string(), z.unknown()).optional(),
});

export function momentsOf(engine: Engine, scenario: Scenario): (moment: unknown) => Scene {
  const { schema, check } = formatOf(scenario);
  const staging = stagingOf(engine, scenario);
  const [playerSchema, predatorSchema] = [['player'], ['predators', 0]].map(
    (path) => schemaAt(schema, path) as z.ZodType,
  );

  const dialChange = ([name, value]: [string, unknown]): Change => {
    const path = ['rules', ...parsePath(name)];
    if (!fieldAt(schema, path)) throw fieldError(['dials', name], 'is not a dial.');
    return changeAt(path, value);
  };

  return (moment) => {
    const { time, player, predators, dials } = validated(momentSchema, moment);
    const timed = time === undefined ? scenario : staging.at(time);
    const scene = { ...(dials ? applyChanges(timed, Object.entries(dials).map(dialChange)) : timed) };
    // Paths have no bearing on a verdict, and would be checked again with every call.
    if (player)
      scene.player = validated(playerSchema, { ...scene.player, route: [], ...player }, ['player']) as Scene['player'];
    if (predators) {
      scene.predators = predators.map((own, index) =>
        validated(predatorSchema, { ...timed.predators[index], patrol: [], ...own }, ['predators', index]),
      ) as Scene['predators'];
    }
    check(scene);
    return scene;
  };
}

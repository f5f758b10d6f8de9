import { tideAmount, veilAmount, type Interval } from '../../game/forest/clock';
import { forestOf, type Forest } from '../../game/forest/forest';
import { isImmune, isSeen, quarryOf, sight, watcherOf } from '../../game/forest/predator';
import { Ray } from '../../game/forest/ray';
import type { Engine, Pose, Verdict } from '../engine';
import type { Job } from '../job';
import { actorName } from '../wording';
import { coverAudit } from '../cover/cover-audit';
import { coverDetail } from './cover-detail';
import { explainSightline } from './explain';
import { planField } from './seen-cells';
import { groundOf, latticeOf, travelOf } from './ground';
import { idleDials } from './idle-dials';
import { leakAudit } from '../leaks/leak-audit';
import { fields, type Fields } from '../exposure/outlines';
import type { ForestEvaluation, ForestScene, ForestSightline, HeldRead, WalkTrace } from './scene';
import { walk } from './stride';

/** Enough for any line that fits on a screen. */
const MAX_TRACED = 2000;

function traceWalk(forest: Forest, scene: ForestScene, line: ForestSightline): WalkTrace {
  const trace: WalkTrace = { cells: [], samples: [] };
  if (scene.rules.sight !== 'flat' || (line.reason !== 'seen' && line.reason !== 'blocked')) return trace;
  forest.blocks(scene.rules.walk, new Ray().aim(line.from, scene.player, forest.span), {
    cell: (x, z, size) => trace.cells.length < MAX_TRACED && trace.cells.push({ x, z, size }),
    sample: (x, z) => trace.samples.length < MAX_TRACED && trace.samples.push({ x, z }),
  });
  return trace;
}

function evaluate(scene: ForestScene, focus = -1, held?: HeldRead): ForestEvaluation {
  const forest = forestOf(scene.world);
  const quarry = quarryOf(forest, scene.rules, scene.player, held);
  const sightlines = scene.predators.map((_, index) =>
    explainSightline(forest, scene, quarry, index, held?.inCover[index]),
  );
  const trace = sightlines[focus] && traceWalk(forest, scene, sightlines[focus]);
  return {
    sightlines,
    idle: idleDials(forest, scene, quarry),
    detail: {
      quarry,
      predators: scene.predators,
      rules: scene.rules,
      trace,
      cover: sightlines[focus] && coverDetail(forest, scene, quarry, focus, sightlines[focus]),
    },
  };
}

function verdicts({ world, rules, predators, player }: ForestScene): Verdict[] {
  const forest = forestOf(world);
  const quarry = quarryOf(forest, rules, player);
  return predators.map((predator) => {
    const { reason } = sight(forest, rules, watcherOf(forest, rules, predator), quarry);
    return { reason, seen: isSeen(reason) };
  });
}

function withPlayer(
  scene: ForestScene,
  { x, z, hidden = false, hideTime = scene.rules.stillness.ramp }: Pose,
): ForestScene {
  return { ...scene, player: { ...scene.player, x, z, hidden, hideTime, climbing: false } };
}

/** The dials give the amounts at time 0. A veil that the route never holds stays at its dial. */
function withClock(scene: ForestScene, time: number, veilHolds: readonly Interval[]): ForestScene {
  const { fog, veil, run } = scene.rules;
  const rules = {
    ...scene.rules,
    fog: fog.tide.cycles ? { ...fog, amount: tideAmount(fog.tide, fog.amount, time) } : fog,
    veil: veilHolds.length > 0 ? { ...veil, amount: veilAmount(veil, veil.amount, veilHolds, time) } : veil,
    run: { ...run, time: run.time + time },
  };
  return { ...scene, rules };
}

export const forestEngine = {
  evaluate,
  names: ({ predators }) => predators.map((predator, index) => actorName(predator, predator.species, index)),
  verdicts,
  walk,
  withPlayer,
  withClock,
  travel: travelOf,
  lattice: latticeOf,
  ground: groundOf,
  fieldInputs: ({ rules, player }) => [rules, player.stance, isImmune(player)],
  planField,
  ownAnalyses: { cover: coverAudit, leaks: leakAudit, fields: (scene): Job<Fields> => fields(forestEngine, scene) },
} satisfies Engine<ForestScene>;

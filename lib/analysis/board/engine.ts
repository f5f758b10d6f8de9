import { isSeen, visionOf, type Vision } from '../../game/board/vision';
import { latestOnly, perObject } from '../../game/math/memo';
import type { Engine, IdleDial, Pose, Verdict } from '../engine';
import { explainSightline, viewerName } from './explain';
import { fieldRaster, planField } from './seen-cells';
import { fogOf } from './fog';
import { groundOf, latticeOf, travelOf } from './ground';
import type { BoardEvaluation, BoardScene } from './scene';
import { survey } from '../survey/survey';
import { walk } from './stride';

function idleDials({ rules, predators }: BoardScene): IdleDial[] {
  const dials = { radius: rules.sight === 'tiles' ? 'rules.radius' : 'rules.range', budget: 'rules.budget' };
  return (['radius', 'budget'] as const)
    .filter((key) => predators.length > 0 && predators.every((viewer) => viewer[key] !== undefined))
    .map((key) => ({
      path: dials[key],
      why: `Every viewer has a ${key} of its own.`,
      fix: {
        label: 'Use this dial for all',
        changes: predators.map((_, index) => [['predators', index, key], undefined]),
      },
    }));
}

function evaluate(scene: BoardScene, focus = -1): BoardEvaluation {
  const vision = visionOf(scene);
  const { predators, player, rules, analysis } = scene;
  const { fog, remember } = rules.fog.on && focus >= 0 ? fogOf(vision, scene) : { fog: undefined, remember: [] };
  const { x, z, unit, elevation } = player;
  return {
    sightlines: predators.map((_, index) => explainSightline(vision, scene, index, index === focus)),
    idle: idleDials(scene),
    // Scrubbing the clock explores nothing.
    remember: analysis.view === 'time' ? [] : remember,
    detail: {
      predators,
      player: { x, z, unit, elevation },
      fog,
      field: analysis.view === 'lines' ? fieldRaster(scene, focus) : undefined,
    },
  };
}

/** A way is sampled many times in each cell. */
const latestVerdicts = perObject<Vision, (viewers: object) => ReturnType<typeof latestOnly<Verdict[]>>>(() =>
  perObject(() => latestOnly()),
);

function verdicts(scene: BoardScene): Verdict[] {
  const vision = visionOf(scene);
  const { predators, player } = scene;
  const remembered = latestVerdicts(vision)(predators);
  return remembered(`${player.x} ${player.z} ${player.unit} ${player.elevation}`, () =>
    predators.map((viewer) => {
      const reason = vision.reason(viewer, player);
      return { reason, seen: isSeen(reason) };
    }),
  );
}

/** Put somewhere by an analysis, the player rests on whatever is there. */
function withPlayer(scene: BoardScene, { x, z }: Pose): BoardScene {
  return { ...scene, player: { ...scene.player, x, z, elevation: undefined } };
}

export const boardEngine = {
  evaluate,
  names: (scene) => scene.predators.map((_, index) => viewerName(scene, index)),
  verdicts,
  walk,
  withPlayer,
  withClock: (scene) => scene,
  travel: travelOf,
  lattice: latticeOf,
  ground: groundOf,
  fieldInputs: ({ rules, player }) => [rules, player.unit],
  planField,
  ownAnalyses: { survey },
} satisfies Engine<BoardScene>;

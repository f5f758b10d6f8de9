import { offsetBetween } from '../../game/board/grid/tiling';
import { lineOfSight } from '../../game/board/tactics/line';
import { isSeen, type Viewer, type Vision } from '../../game/board/vision';
import { namerOf } from '../identity';
import { coneText } from '../steps';
import { explainTactics, modifierText } from './explain-tactics';
import { explainTiles } from './explain-tiles';
import type { Explained } from './scene';
import { viewerOf, type BoardScene, type BoardSightline } from './scene';
import { rangeText } from './wording';

const RULES = { tiles: explainTiles, tactics: explainTactics };

const NAMERS = { tiles: namerOf(() => 'guard'), tactics: namerOf(() => 'enemy') };

export function viewerName(scene: Pick<BoardScene, 'rules' | 'predators' | 'baseline'>, index: number): string {
  return NAMERS[scene.rules.sight](scene)[index];
}

function reverseOf(
  vision: Vision,
  viewer: Viewer,
  player: BoardScene['player'],
  forward: Explained,
): Pick<BoardSightline, 'reverse' | 'aside'> {
  const looker = { ...viewerOf(player, Infinity), budget: viewer.budget };
  const back = {
    reason: vision.reason(looker, viewer),
    tactics: forward.tactics && lineOfSight(vision.board, vision.unitOf(looker), vision.unitOf(viewer)),
  };
  const seen = isSeen(back.reason);
  const differs = seen !== isSeen(forward.reason) || back.tactics?.modifier !== forward.tactics?.modifier;
  const outcome = seen
    ? `would see it${back.tactics ? `, ${modifierText(back.tactics.modifier)} to hit` : ''}`
    : 'would not see it';
  return {
    reverse: { seen, reason: back.reason, differs },
    aside: `The reverse line ${differs ? 'differs' : 'agrees'}: the player ${outcome}.`,
  };
}

/** Only a detailed line has its cells marked. */
export function explainSightline(vision: Vision, scene: BoardScene, index: number, detailed: boolean): BoardSightline {
  const { player } = scene;
  const viewer = scene.predators[index];
  const explained = RULES[vision.rules.sight](vision, viewer, player, detailed);
  const unreached =
    explained.reason === 'out-of-range'
      ? `Out of range: ${rangeText(vision, viewer, player)}.`
      : `Outside the cone: ${coneText(viewer, ...offsetBetween(vision.tiling, viewer, player))}.`;
  return {
    ...explained,
    ...(explained.summary && reverseOf(vision, viewer, player, explained)),
    name: viewerName(scene, index),
    seen: isSeen(explained.reason),
    summary: explained.summary ?? unreached,
    distance: vision.tiling.distance(viewer, player),
    radius: vision.radiusOf(viewer),
    from: { x: viewer.x, z: viewer.z },
    to: { x: player.x, z: player.z },
  };
}

// Stands in for walkable ground. Delete it when `ground.ts`, `travel.ts` and the rest arrive.
import { bearingOf, length } from '../../game/math/point';
import type { Engine } from '../engine';
import { NoAnswer } from '../job';
import type { MeshScene } from './scene';

type Mesh = Engine<MeshScene>;

function noGround(): never {
  throw new NoAnswer('3D levels have no walkable ground yet.');
}

export const latticeOf: Mesh['lattice'] = noGround;
export const groundOf: Mesh['ground'] = noGround;
export const passagesOf: Mesh['passages'] = noGround;
export const takeStride: Mesh['stride'] = noGround;
export const footing: Mesh['footing'] = () => ({});

export const travelOf: Mesh['travel'] = ({ rules, player }) => ({
  playerSpeed: rules.movement.speed,
  crouchedSpeed: rules.movement.speed * rules.crouching.speed,
  crouchingHelps: player.stance !== 'crouched',
  secondsToHide: () => 0,
  canHide: () => false,
  distance: (from, to) => length(to.x - from.x, to.z - from.z),
  bearing: (from, to) => bearingOf(to.x - from.x, to.z - from.z),
  between: ({ x, y = 0, z }, to, share) => ({
    x: x + (to.x - x) * share,
    y: y + ((to.y ?? 0) - y) * share,
    z: z + (to.z - z) * share,
  }),
  obstruction: () => undefined,
});

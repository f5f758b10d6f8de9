import { DEGREES_PER_RADIAN, length } from '../../game/math/point';
import { geometryOf } from '../../game/mesh/geometry';
import type { Point3 } from '../../game/mesh/rules';
import { floorNear, isWalledIn, standingAt } from '../../game/mesh/standing';
import { solidsOf } from '../../game/mesh/triangle-index';
import { changeAt } from '../change';
import type { Engine, Stride } from '../engine';
import { onFloor } from './ground';
import type { MeshScene } from './scene';
import { travelOf } from './travel';
import { footholdsOf, isRoomy, type Footholds } from './walking/footholds';

/** The turns, in degrees, by which a step into a wall may run along it. A squarer push does not creep. */
const GLANCES = [10, 20, 30, 40, 50, 60, 70, 80];
/** In voxels. Looking this far ahead makes one smooth wall of their corners. */
const LOOKAHEAD = 3;

/** Where a straight step ends, if there is room all the way. */
function stepped(footholds: Footholds, from: Point3, dx: number, dz: number): Point3 | undefined {
  const to = { x: from.x + dx, z: from.z + dz };
  const span = footholds.follow(from, footholds.spanAt(from.x, from.y, from.z), to, isRoomy);
  if (!span) return undefined;
  const y = footholds.heightOf(span);
  return { ...to, y: onFloor(footholds, { ...to, y })?.y ?? y };
}

function glanced(footholds: Footholds, from: Point3, dx: number, dz: number): Point3 | undefined {
  const ahead = (LOOKAHEAD * footholds.voxels.side) / length(dx, dz);
  const turned = (degrees: number, scale: number): Point3 | undefined => {
    const [cos, sin] = [Math.cos(degrees / DEGREES_PER_RADIAN), Math.sin(degrees / DEGREES_PER_RADIAN)];
    return stepped(footholds, from, (dx * cos - dz * sin) * scale, (dx * sin + dz * cos) * scale);
  };
  for (const glance of GLANCES) {
    const open = [glance, -glance].filter((turn) => turned(turn, ahead));
    if (open.length > 0) return open.length === 1 ? turned(open[0], Math.cos(glance / DEGREES_PER_RADIAN)) : undefined;
  }
  return undefined;
}

/** A player who was put where there is no room may walk out of it, but through no wall and off no ledge. */
function escaped({ geometry, body }: Footholds, from: Point3, dx: number, dz: number): Point3 | undefined {
  const to = { x: from.x + dx, y: from.y, z: from.z + dz };
  if (isWalledIn(geometry, from) || floorNear(geometry, from) === undefined) return to;
  const [y, knee] = [floorNear(geometry, to), from.y + body.step + 0.01];
  if (y === undefined || Math.abs(y - from.y) > body.step + length(dx, dz)) return undefined;
  return solidsOf(geometry).blocked(from.x, knee, from.z, to.x + dx, knee, to.z + dz) ? undefined : { ...to, y };
}

function walked(footholds: Footholds, from: Point3, dx: number, dz: number): Point3 {
  const steps = Math.ceil(length(dx, dz) / (footholds.voxels.side / 2));
  const { geometry } = footholds;
  let at = isWalledIn(geometry, from) ? { x: from.x, y: from.y, z: from.z } : standingAt(geometry, from);
  for (let step = 0; step < steps; step++) {
    const push = [footholds, at, dx / steps, dz / steps] as const;
    const hasRoom = isRoomy(footholds.spanAt(at.x, at.y, at.z)) && !isWalledIn(geometry, at);
    at = (hasRoom ? (stepped(...push) ?? glanced(...push)) : escaped(...push)) ?? at;
  }
  return at;
}

/** One moment of walk mode. It climbs stairs, slides along walls and stops at ledges. */
export function takeStride(scene: MeshScene, stride: Stride): ReturnType<Engine['stride']> {
  const { world, rules, player } = scene;
  const next: Partial<MeshScene['player']> = {};
  if (stride.dx !== 0 || stride.dz !== 0) {
    const distance = travelOf(scene)[stride.crouch ? 'crouchedSpeed' : 'playerSpeed'] * stride.seconds;
    const footholds = footholdsOf(geometryOf(world), rules.movement);
    Object.assign(next, walked(footholds, player, stride.dx * distance, stride.dz * distance));
  }
  if (stride.crouch === (player.stance !== 'crouched')) next.stance = stride.crouch ? 'crouched' : 'standing';
  return {
    changes: Object.entries(next).map(([key, value]) => changeAt(['player', key], value)),
    refusal: stride.toggleHide ? 'There is nothing to hide in here. Crouch behind something instead.' : undefined,
  };
}

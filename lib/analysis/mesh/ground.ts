import { keepLatest, perObject } from '../../game/math/memo';
import { length, roundTo, type Point } from '../../game/math/point';
import { geometryOf, type Geometry } from '../../game/mesh/geometry';
import type { Point3 } from '../../game/mesh/rules';
import { isMounted } from '../../game/mesh/sight';
import { floorNear, standingAt } from '../../game/mesh/standing';
import type { Ground } from '../engine';
import { finish, stretch, type Job } from '../job';
import type { MeshScene } from './scene';
import { footholdsOf, isRoomy, type Footholds } from './walking/footholds';
import { islandsOf, type Islands } from './walking/islands';
import { latticeOver, type MeshLattice } from './walking/lattice';
import type { Body } from './walking/voxels';

/** A cell is walkable if the body fits anywhere in it. Its `centre` is then such a place, and not always its middle. */
export type MeshGround = MeshLattice & Ground;

/** All that a level's ground depends on. */
export type GroundInputs = Pick<MeshScene, 'world' | 'rules' | 'player' | 'predators'> & {
  analysis: Pick<MeshScene['analysis'], 'cell' | 'goal'>;
};

/** Every floor with room to stand, whether or not anyone can get there. */
interface AllFloors {
  ground: MeshGround;
  islands: Islands;
  /** The island of each walkable cell, and how many cells each island has. */
  islandOf: Int32Array;
  sizes: Map<number, number>;
  /** By the islands that count. */
  reached: Map<string, MeshGround>;
}

/** If walkers reach less than this share of all floors, they are taken to be shut in, and every floor counts. */
const LEAST_REACHED = 0.1;

const CELLS_PER_YIELD = 5000;
/** A square whose middle has no room is tried at this many places along each side, at most. */
const MOST_TRIES = 9;

/** A place to stand at the height of a voxel, moved to the exact floor. Nothing if that voxel is inside something. */
export function onFloor({ geometry, voxels }: Footholds, { x, y, z }: Point3): Point3 | undefined {
  const place = { x: roundTo(x, 4), y, z: roundTo(z, 4) };
  const floor = floorNear(geometry, place);
  if (floor === undefined || Math.abs(floor - y) > (1.5 * voxels.climb + 1) * voxels.thickness) return undefined;
  return { ...place, y: floor };
}

/** The heart of the room that there is in a square, so that a doorway has cells wherever the lattice falls. */
function roomAround(
  footholds: Footholds,
  middle: Point3,
  { floors: { spacing }, rise }: MeshLattice,
): Point3 | undefined {
  const tries = Math.min(MOST_TRIES, Math.ceil(spacing / footholds.voxels.side));
  const room: Point3[] = [];
  const sum = { x: 0, z: 0 };
  for (let at = 0; at < tries * tries; at++) {
    const x = middle.x + (((at % tries) + 0.5) / tries - 0.5) * spacing;
    const z = middle.z + ((Math.floor(at / tries) + 0.5) / tries - 0.5) * spacing;
    const span = footholds.spanAt(x, middle.y, z, Math.min(rise, footholds.body.height) / 4);
    if (!isRoomy(span)) continue;
    room.push({ x, y: footholds.heightOf(span), z });
    sum.x += x;
    sum.z += z;
  }
  if (room.length === 0) return undefined;
  const offCentre = ({ x, z }: Point3): number => length(x - sum.x / room.length, z - sum.z / room.length);
  const place = onFloor(
    footholds,
    room.reduce((best, each) => (offCentre(each) < offCentre(best) ? each : best)),
  );
  return place && footholds.joins(place, place) ? place : undefined;
}

function* markGround(footholds: Footholds, lattice: MeshLattice, islands: Islands): Job<AllFloors> {
  const { heights } = lattice.floors;
  const { side } = footholds.voxels;
  const walkable = new Uint8Array(heights.length);
  const moved = new Map<number, Point3>();
  const [islandOf, sizes] = [new Int32Array(heights.length), new Map<number, number>()];
  let walkableCount = 0;
  for (let cell = 0; cell < heights.length; cell++) {
    if (cell % CELLS_PER_YIELD === 0) yield cell / heights.length;
    if (Number.isNaN(heights[cell])) continue;
    const middle = lattice.centre(cell);
    const hasRoomAt = (dx: number, dz: number): boolean =>
      isRoomy(footholds.spanAt(middle.x + dx, middle.y, middle.z + dz));
    // A middle on the very edge of the room would cut the corners of a doorway.
    if (!(
      hasRoomAt(0, 0) &&
      hasRoomAt(side, side) &&
      hasRoomAt(-side, side) &&
      hasRoomAt(side, -side) &&
      hasRoomAt(-side, -side)
    )) {
      const place = roomAround(footholds, middle, lattice);
      if (place && lattice.cellAt(place) === cell) moved.set(cell, place);
      else if (!hasRoomAt(0, 0)) continue;
    }
    walkable[cell] = 1;
    walkableCount++;
    islandOf[cell] = islands.at(moved.get(cell) ?? middle);
    sizes.set(islandOf[cell], (sizes.get(islandOf[cell]) ?? 0) + 1);
  }
  const centre = (cell: number): Point3 => moved.get(cell) ?? lattice.centre(cell);
  return { ground: { ...lattice, walkable, walkableCount, centre }, islands, islandOf, sizes, reached: new Map() };
}

const groundsOn = perObject<Footholds, Map<number, AllFloors>>(() => new Map());

function* allFloorsOf(geometry: Geometry, body: Body, cell: number): Job<AllFloors> {
  const footholds = footholdsOf(geometry, body);
  const known = groundsOn(footholds).get(cell);
  if (known) return known;
  const lattice = yield* stretch(latticeOver(geometry, body, cell), 0, 0.25);
  const islands = yield* stretch(islandsOf(footholds), 0.25, 0.9);
  return keepLatest(groundsOn(footholds), cell, yield* stretch(markGround(footholds, lattice, islands), 0.9, 1));
}

/** Every floor, for a level that has nobody in it yet. */
export function* groundOver(geometry: Geometry, body: Body, cell: number): Job<MeshGround> {
  return (yield* allFloorsOf(geometry, body, cell)).ground;
}

const placesWalked = ({ player, predators, analysis: { goal } }: GroundInputs): Point[] => [
  player,
  ...player.route,
  ...(goal ? [goal] : []),
  ...predators.flatMap((predator) => (isMounted(predator) ? [] : [predator, ...predator.patrol])),
];

/** The floors that can be walked to from the player, the goal, a guard or any of their stops. */
export function* groundOf(scene: GroundInputs): Job<MeshGround> {
  const geometry = geometryOf(scene.world);
  const all = yield* allFloorsOf(geometry, scene.rules.movement, scene.analysis.cell);
  const { ground, islands, islandOf, sizes, reached } = all;
  const counted = new Set(
    placesWalked(scene)
      .flatMap((place) => islands.near(standingAt(geometry, place)))
      .filter((island) => sizes.has(island)),
  );
  const walkableCount = [...counted].reduce((sum, island) => sum + (sizes.get(island) ?? 0), 0);
  if (walkableCount < LEAST_REACHED * ground.walkableCount || counted.size === sizes.size) return ground;
  const key = [...counted].sort().join();
  return (
    reached.get(key) ??
    keepLatest(reached, key, {
      ...ground,
      walkable: ground.walkable.map((walkable, cell) => walkable && +counted.has(islandOf[cell])),
      walkableCount,
      unreached: 1 - walkableCount / ground.walkableCount,
    })
  );
}

export const surveying = ({ world, rules, analysis }: GroundInputs): Job<MeshLattice> =>
  latticeOver(geometryOf(world), rules.movement, analysis.cell);

export const latticeOf = (scene: GroundInputs): MeshLattice => finish(surveying(scene));

/** Stops at the first place with room to stand, so it is quick on any level that has one. */
export function hasWalkableGround(geometry: Geometry, body: Body): boolean {
  const footholds = footholdsOf(geometry, body);
  for (const place of footholds.roomyPlaces()) if (onFloor(footholds, place)) return true;
  return false;
}

// Selecting and reshaping what stands in a forest. A generated box has no place in the scenario until it is edited,
// so its path is ['generated', id].
import { viewpoint } from '@/components/canvas/viewpoint';
import { compassTo, facingKnob } from '@/components/editing/facing-knob';
import type { Addition, Handle, WorldView } from '@/components/editing/world-view';
import type { Change, Path } from '@/lib/analysis/change';
import { changeAt } from '@/lib/analysis/change';
import { predatorNames } from '@/lib/analysis/forest/scene';
import { brief, capitalised } from '@/lib/analysis/wording';
import { edgeDistance, toLocal, toWorld, type Box } from '@/lib/game/forest/cover';
import { forestOf, spanOf } from '@/lib/game/forest/forest';
import { heightsOf } from '@/lib/game/forest/heights';
import { SPECIES } from '@/lib/game/forest/rules';
import { nearestImage, wrappedDistance } from '@/lib/game/forest/wrap';
import { DEGREES_PER_RADIAN, roundTo, type Point } from '@/lib/game/math/point';
import type { ScenarioOf } from '@/lib/scenario/common';
import { change } from '@/lib/scenario/edit';
import { valueAt } from '@/lib/scenario/fields';

export const SITE_ADDITIONS = {
  fog: { topic: 'Sites', label: 'Fog site', list: 'rules.fog.sites', fields: { radius: 30 } },
  firefly: { topic: 'Sites', label: 'Firefly site', list: 'rules.firefly.sites', fields: { radius: 15 } },
} satisfies Record<string, Addition>;

const NEW_BOXES = {
  rock: [1.5, 1.3],
  log: [2.2, 0.5],
  bramble: [1.2, 1.2],
  tree: [0.9, 0.9],
  wall: [4, 0.3],
  fence: [4, 0.08],
  door: [0.8, 0.15],
};

export const ADDITIONS: Addition[] = [
  ...SPECIES.map((species) => ({
    topic: 'Predators',
    label: capitalised(species),
    list: 'predators' as const,
    fields: { species },
  })),
  ...Object.entries(NEW_BOXES).map(([kind, [hx, hz]]) => ({
    topic: 'Cover',
    label: capitalised(kind),
    list: 'world.boxes' as const,
    fields: { kind, hx, hz },
  })),
  ...Object.values(SITE_ADDITIONS),
];

export function boxAt({ world }: ScenarioOf<'forest'>, path: Path | undefined): Box | undefined {
  if (path?.[0] === 'world') return world.boxes[Number(path[2])];
  if (path?.[0] !== 'generated') return undefined;
  const { boxes, generatedIds } = forestOf(world);
  return boxes[generatedIds.indexOf(Number(path[1]))];
}

function pathOfBox({ world }: ScenarioOf<'forest'>, index: number): Path {
  const { generatedIds } = forestOf(world);
  return index < generatedIds.length
    ? ['generated', generatedIds[index]]
    : ['world', 'boxes', index - generatedIds.length];
}

/** A footprint is easier to hit with a little to spare. */
const PICK_SLACK = 0.5;

export function pickBox(scenario: ScenarioOf<'forest'>, ground: Point): Path | undefined {
  const { boxes, span } = forestOf(scenario.world);
  let best = { index: -1, gap: PICK_SLACK };
  boxes.forEach((box, index) => {
    if (wrappedDistance(box, ground, span) > box.hx + box.hz + PICK_SLACK) return;
    const gap = edgeDistance(box, ground, span);
    if (gap <= best.gap) best = { index, gap };
  });
  return best.index < 0 ? undefined : pathOfBox(scenario, best.index);
}

const LISTED_BOXES = 20;

export function boxesInView(scenario: ScenarioOf<'forest'>): Path[] {
  const { boxes, span } = forestOf(scenario.world);
  const distances = boxes.map((box) => wrappedDistance(box, viewpoint, span));
  const nearestFirst = [...boxes.keys()].sort((a, b) => distances[a] - distances[b]);
  return nearestFirst.slice(0, LISTED_BOXES).map((index) => pathOfBox(scenario, index));
}

export function nameOf(scenario: ScenarioOf<'forest'>, path: Path): string | undefined {
  const box = boxAt(scenario, path);
  if (box) return `${capitalised(box.kind)} at ${brief(box.x, 1)}, ${brief(box.z, 1)}`;
  if (!valueAt(scenario, path)) return undefined;
  const index = Number(path.at(-1));
  if (path[0] === 'rules') return `${capitalised(String(path[1]))} site ${index + 1}`;
  return path[0] === 'player' ? 'Player' : predatorNames(scenario)[index];
}

export function initials(scenario: ScenarioOf<'forest'>, path: Path): Record<string, number> {
  const box = boxAt(scenario, path);
  return box ? { bottom: 0, top: heightsOf({ ...box, top: undefined }).top } : {};
}

export function adopt(scenario: ScenarioOf<'forest'>, path: Path): ReturnType<WorldView['adopt']> {
  const { generate, boxes } = scenario.world;
  if (path[0] !== 'generated' || !generate) return undefined;
  const placed = ['world', 'boxes', boxes.length];
  const changes: Change[] = [
    change(`world.generate.removed.${generate.removed.length}`, Number(path[1])),
    changeAt(placed, boxAt(scenario, path)),
  ];
  return { changes, path: placed };
}

const KNOB_REACH = 2.2;
const SMALLEST_HALF = 0.1;

/** The selected box's body and the knobs that turn and resize it, or the knob that turns the selected predator. */
export function shapingHandles(scenario: ScenarioOf<'forest'>, path: Path | undefined): Handle[] {
  if (!path) return [];
  const span = spanOf(scenario.world);
  const predator = path[0] === 'predators' && path.length === 2 ? scenario.predators[Number(path[1])] : undefined;
  if (predator) {
    const cone = predator.cone ?? scenario.rules.species[predator.species].cone;
    return facingKnob(path, { facing: predator.facing, cone }, predator, 3 * KNOB_REACH);
  }

  const box = boxAt(scenario, path);
  if (!box) return [];
  const middle = { x: box.x, z: box.z };
  const body: Handle = { path, at: middle };
  if (path[0] === 'generated') return [body];
  const knob = (at: Point, fields: (ground: Point) => Record<string, number>): Handle => ({
    path,
    at,
    knob: true,
    shapes: middle,
    moveTo: (ground) => Object.entries(fields(ground)).map(([key, value]) => changeAt([...path, key], value)),
  });
  const half = (extent: number): number => Math.max(SMALLEST_HALF, roundTo(Math.abs(extent), 2));
  return [
    body,
    knob(toWorld(box, 0, box.hz + KNOB_REACH), (ground) => ({
      ry: roundTo(compassTo(box, nearestImage(ground, box, span)) / DEGREES_PER_RADIAN, 4),
    })),
    knob(toWorld(box, box.hx, box.hz), (ground) => {
      const local = toLocal(box, ground, span);
      return { hx: half(local.x), hz: half(local.z) };
    }),
  ];
}

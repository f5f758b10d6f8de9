import type { Look } from '@/components/canvas/look';
import { viewpoint } from '@/components/canvas/viewpoint';
import type { Change, Path } from '@/lib/analysis/change';
import { changeAt, parsePath } from '@/lib/analysis/change';
import { analysisOf } from '@/lib/analysis/tasks';
import type { Point } from '@/lib/game/math/point';
import type { Scenario } from '@/lib/scenario/common';
import { valueAt } from '@/lib/scenario/fields';
import { currentScenario, edit, useScenario, type Gesture } from '@/lib/store/scenario';
import { select, useView, type Tool } from '@/lib/store/view';
import { isMarker, markerName, pathsIn } from './markers';
import { selectInPassing } from './sheet';
import { dropTool } from './tools';
import type { Addition, Handle, WorldView } from './world-view';

export function moveChanges(path: Path, place: Point): Change[] {
  return [changeAt([...path, 'x'], place.x), changeAt([...path, 'z'], place.z)];
}

/** A handle for anything in the scenario that has an x and a z. */
export function placeHandle(worldView: WorldView, scenario: Scenario, path: Path, knob = false): Handle {
  return {
    path,
    knob,
    at: worldView.toGround(scenario, valueAt(scenario, path) as Point),
    moveTo: (ground) => moveChanges(path, worldView.fromGround(scenario, ground)),
  };
}

export function handlesOf(worldView: WorldView, look: Look, scenario: Scenario, selection: Path | undefined): Handle[] {
  const actors: Path[] = [['player'], ...pathsIn(scenario.predators, 'predators')];
  // Once the clock has moved the figures, a knob marks where each one starts.
  const departed = analysisOf(scenario).timed && scenario.analysis.time > 0;
  return [
    ...actors.map((path) => placeHandle(worldView, scenario, path, departed)),
    ...(look.markers?.(scenario) ?? []).map((path) => placeHandle(worldView, scenario, path, true)),
    ...worldView.handles(scenario, selection),
  ];
}

/** Undefined if the thing no longer exists. */
export function nameOf(worldView: WorldView, scenario: Scenario, path: Path): string | undefined {
  return isMarker(path)
    ? markerName(scenario, path, (owner) => worldView.nameOf(scenario, owner))
    : worldView.nameOf(scenario, path);
}

/** Undefined if nothing is selected. */
export function useSelectionName(worldView: WorldView): string | undefined {
  const selection = useView((view) => view.selection);
  return useScenario(({ scenario }) => selection && nameOf(worldView, scenario, selection));
}

export function isActor(path: Path | undefined): boolean {
  return /^(player|predators\.\d+)$/.test(path?.join('.') ?? '');
}

/** A thing that is placed lands on the map, whereas a brush may miss it. */
export function applyTool(worldView: WorldView, tool: Tool, ground: Point, gesture: Gesture): void {
  const scenario = currentScenario();
  tool.apply(
    (tool.drags && worldView.placeUnder?.(scenario, ground)) || worldView.fromGround(scenario, ground),
    gesture,
  );
}

/** The selection's path, once the scenario spells it out so that it can be edited. */
export function editableSelection(worldView: WorldView, gesture?: Gesture): Path | undefined {
  const { selection } = useView.getState();
  if (!selection || !nameOf(worldView, currentScenario(), selection)) return undefined;
  const adoption = worldView.adopt(currentScenario(), selection);
  if (!adoption) return selection;
  if (!edit(adoption.changes, gesture)) return undefined;
  selectInPassing(adoption.path);
  return adoption.path;
}

export function nudgeSelection(worldView: WorldView, direction: Point, steps: number, gesture: Gesture): void {
  const path = editableSelection(worldView, gesture);
  if (!path) return;
  const scenario = currentScenario();
  const { x, z } = valueAt(scenario, path) as Point;
  const place = {
    x: x + Math.round(direction.x) * worldView.nudge * steps,
    z: z + Math.round(direction.z) * worldView.nudge * steps,
  };
  edit(moveChanges(path, worldView.fromGround(scenario, worldView.toGround(scenario, place))), gesture);
}

export function canDelete(path: Path): boolean {
  return typeof path.at(-1) === 'number';
}

export function deleteSelection(worldView: WorldView): void {
  const gesture = Symbol();
  const path = editableSelection(worldView, gesture);
  if (path && canDelete(path) && edit([changeAt(path, undefined)], gesture)) select(undefined);
}

let additions = 0;

/** Puts the new thing near the middle of the view, each a little apart from the last, and selects it. */
export function add(worldView: WorldView, addition: Addition): void {
  const list = parsePath(addition.list);
  const scenario = currentScenario();
  const path = [...list, (valueAt(scenario, list) as unknown[]).length];
  const goldenAngle = 2.4;
  const angle = goldenAngle * additions++;
  const reach = viewpoint.distance / 14;
  const ground = { x: viewpoint.x + Math.cos(angle) * reach, z: viewpoint.z + Math.sin(angle) * reach };
  const place = worldView.fromGround(scenario, ground);
  dropTool();
  if (edit([changeAt(path, { ...addition.fields, ...(worldView.freePlace?.(scenario, place) ?? place) })]))
    select(path);
}

import { viewpoint } from '@/components/canvas/viewpoint';
import type { Change, Path } from '@/lib/analysis/change';
import { changeAt } from '@/lib/analysis/change';
import type { Point } from '@/lib/game/math/point';
import type { Scenario } from '@/lib/scenario/common';
import { valueAt } from '@/lib/scenario/fields';
import { currentScenario, edit, type Gesture } from '@/lib/store/scenario';
import { select, useView } from '@/lib/store/view';
import { isMarker, markerName, markerPaths } from './markers';
import { dropTool } from './tools';
import type { Addition, Handle, WorldView } from './world-view';

export function moveChanges(path: Path, place: Point): Change[] {
  return [changeAt([...path, 'x'], place.x), changeAt([...path, 'z'], place.z)];
}

/** A handle for anything in the scenario that has an x and a z. */
export function placeHandle(kind: WorldView, scenario: Scenario, path: Path, knob = false): Handle {
  return {
    path,
    knob,
    at: kind.toGround(scenario, valueAt(scenario, path) as Point),
    moveTo: (ground) => moveChanges(path, kind.fromGround(scenario, ground)),
  };
}

export function handlesOf(kind: WorldView, scenario: Scenario, selection: Path | undefined): Handle[] {
  const actors: Path[] = [['player'], ...scenario.predators.map((_, index) => ['predators', index])];
  // Once the clock has moved the figures, a knob marks where each one starts.
  const departed = scenario.analysis.view === 'time' && scenario.analysis.time > 0;
  return [
    ...actors.map((path) => placeHandle(kind, scenario, path, departed)),
    ...markerPaths(scenario).map((path) => placeHandle(kind, scenario, path, true)),
    ...kind.handles(scenario, selection),
  ];
}

/** Undefined if the thing no longer exists. */
export function nameOf(kind: WorldView, scenario: Scenario, path: Path): string | undefined {
  return isMarker(path)
    ? markerName(scenario, path, (owner) => kind.nameOf(scenario, owner))
    : kind.nameOf(scenario, path);
}

/** The selection's path, once the scenario spells it out so that it can be edited. */
export function editableSelection(kind: WorldView, gesture?: Gesture): Path | undefined {
  const { selection } = useView.getState();
  if (!selection || !nameOf(kind, currentScenario(), selection)) return undefined;
  const adoption = kind.adopt(currentScenario(), selection);
  if (!adoption) return selection;
  if (!edit(adoption.changes, gesture)) return undefined;
  select(adoption.path);
  return adoption.path;
}

export function nudgeSelection(kind: WorldView, direction: Point, steps: number, gesture: Gesture): void {
  const path = editableSelection(kind, gesture);
  if (!path) return;
  const scenario = currentScenario();
  const { x, z } = valueAt(scenario, path) as Point;
  const place = {
    x: x + Math.round(direction.x) * kind.nudge * steps,
    z: z + Math.round(direction.z) * kind.nudge * steps,
  };
  edit(moveChanges(path, kind.fromGround(scenario, kind.toGround(scenario, place))), gesture);
}

export function canDelete(path: Path): boolean {
  return typeof path.at(-1) === 'number';
}

export function deleteSelection(kind: WorldView): void {
  const gesture = Symbol();
  const path = editableSelection(kind, gesture);
  if (path && canDelete(path) && edit([changeAt(path, undefined)], gesture)) select(undefined);
}

let additions = 0;

/** Puts the new thing near the middle of the view, each a little apart from the last, and selects it. */
export function add(kind: WorldView, { list, fields }: Addition): void {
  const scenario = currentScenario();
  const path = [...list, (valueAt(scenario, list) as unknown[]).length];
  const goldenAngle = 2.4;
  const angle = goldenAngle * additions++;
  const reach = viewpoint.distance / 14;
  const ground = { x: viewpoint.x + Math.cos(angle) * reach, z: viewpoint.z + Math.sin(angle) * reach };
  const place = kind.fromGround(scenario, ground);
  dropTool();
  if (edit([changeAt(path, { ...fields, ...(kind.freePlace?.(scenario, place) ?? place) })])) select(path);
}

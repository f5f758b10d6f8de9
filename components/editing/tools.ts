import { focusViewport } from '@/components/canvas/viewpoint';
import type { Path } from '@/lib/analysis/change';
import { changeAt } from '@/lib/analysis/change';
import { change } from '@/lib/scenario/edit';
import { valueAt } from '@/lib/scenario/fields';
import { currentScenario, edit } from '@/lib/store/scenario';
import { useView, type Tool } from '@/lib/store/view';

export function dropTool(): void {
  useView.setState({ tool: undefined });
}

/** The canvas takes the focus, so that the arrow keys aim the tool and Space uses it. */
export function takeTool(tool: Tool): void {
  useView.setState({ tool, selection: undefined, walking: false, playing: false });
  focusViewport();
}

export function append(list: Path, entry: object): boolean {
  return edit([changeAt([...list, (valueAt(currentScenario(), list) as unknown[]).length], entry)]);
}

export function waypointTool(list: Path): Tool {
  return { id: list.join('.'), hint: 'Pick each waypoint on the ground', apply: (place) => append(list, place) };
}

export const GOAL_TOOL: Tool = {
  id: 'goal',
  hint: 'Pick where the player must get to',
  apply: (place) => edit([change('analysis.goal', place)]) && dropTool(),
};

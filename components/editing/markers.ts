// Waypoints, pins and the goal: what the analyses put on the ground of any kind of world.
import type { Path } from '@/lib/analysis/change';
import type { Scenario } from '@/lib/scenario/common';
import { valueAt } from '@/lib/scenario/fields';

/** The markers that can be dragged in the view on show. */
export function markerPaths({ analysis, player, predators, pins }: Scenario): Path[] {
  const each = (list: unknown[], ...path: Path): Path[] => list.map((_, index) => [...path, index]);
  if (analysis.view === 'pins') return each(pins, 'pins');
  if (analysis.view === 'route') return analysis.goal ? [['analysis', 'goal']] : [];
  if (analysis.view !== 'time') return [];
  return [
    ...each(player.route, 'player', 'route'),
    ...predators.flatMap(({ patrol }, index) => each(patrol, 'predators', index, 'patrol')),
  ];
}

export function isMarker(path: Path): boolean {
  return path[0] === 'pins' || path[0] === 'analysis' || path.includes('route') || path.includes('patrol');
}

export function markerName(
  scenario: Scenario,
  path: Path,
  ownerName: (owner: Path) => string | undefined,
): string | undefined {
  const marker = valueAt(scenario, path) as { name?: string } | undefined;
  if (!marker) return undefined;
  if (path[0] === 'analysis') return 'Goal';
  const number = Number(path.at(-1)) + 1;
  return path[0] === 'pins' ? marker.name || `Pin ${number}` : `${ownerName(path.slice(0, -2))}, waypoint ${number}`;
}

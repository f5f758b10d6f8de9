// Edits that replace a whole board, and keep everything that stands on it valid.
import type { Change } from '@/lib/analysis/engine';
import type { BoardWorld } from '@/lib/game/board/board';
import { generateBattlefield, generateDungeon } from '@/lib/game/board/generate';
import { placesIn } from '@/lib/scenario/board/format';
import { keptOnBoard } from '../canvas/board/geometry';
import { moveChanges } from '../editing';
import type { BoardScenario } from './board-results';

/** Grows or crops at the right and the bottom. */
export function resized(scenario: BoardScenario, columns: number, rows: number): Change[] {
  const lines = Array.from({ length: rows }, (_, z) =>
    (scenario.world.rows[z] ?? '').slice(0, columns).padEnd(columns, '.'),
  );
  const world: BoardWorld = { ...scenario.world, rows: lines };
  return [
    [['world', 'rows'], lines],
    [['player', 'explored'], scenario.player.explored.slice(0, rows).map((row) => row.slice(0, columns))],
    ...placesIn(scenario).flatMap(([path, place]) => moveChanges(path, keptOnBoard(world, place))),
  ];
}

export const GENERATORS = { Dungeon: generateDungeon, Battlefield: generateBattlefield };

export function generated(
  { world, player, predators }: BoardScenario,
  sort: keyof typeof GENERATORS,
  seed: number,
): Change[] {
  const { spots, ...cells } = GENERATORS[sort](world.rows[0].length, world.rows.length, seed);
  const actors = [
    ['player'],
    ...predators.map((_, index) => ['predators', index]),
    ...player.allies.map((_, index) => ['player', 'allies', index]),
  ];
  return [
    [['world'], { ...world, ...cells }],
    [['player', 'explored'], []],
    ...(sort === 'Battlefield'
      ? [[['rules', 'sight'], 'tactics'] as Change]
      : [[['rules', 'sight'], 'tiles'] as Change]),
    ...actors.flatMap((path, index) => moveChanges(path, spots[index % spots.length])),
  ];
}

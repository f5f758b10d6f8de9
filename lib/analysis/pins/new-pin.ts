import type { Pin } from '../scene';

/** All that a pin asks for, the same whether or not its defaults are written out. */
function claimOf({ x, z, predator, expect, hidden, hideTime, patrolling, path = [] }: Partial<Pin>): string {
  const way = path.map((place) => [place.x, place.z]);
  return JSON.stringify([x, z, predator, expect === 'seen', !hidden, hideTime, !patrolling, way]);
}

export const pinName = ({ name }: Pin, index: number): string => name || `Pin ${index + 1}`;

/** The name of a pin that already asks for the same. */
export function twinOf(pin: Partial<Pin>, pins: readonly Pin[]): string | undefined {
  const index = pins.map(claimOf).indexOf(claimOf(pin));
  return index < 0 ? undefined : pinName(pins[index], index);
}

export function unusedName(stem: string, pins: readonly Pin[]): string {
  const taken = new Set(pins.map(({ name }) => name));
  let number = 1;
  while (taken.has(`${stem} ${number}`)) number++;
  return `${stem} ${number}`;
}

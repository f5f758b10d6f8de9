import { perObject } from '../../math/memo';
import type { Point } from '../../math/point';
import type { Forest } from '../forest';
import type { ProbeShape } from './queries';
import { Probe } from './read';

const probesOf = perObject<Forest, (shape: ProbeShape) => Probe>(() => perObject((shape) => new Probe(shape)));

/** The one read that every query about a place shares. It is overwritten by a read of another place in that forest. */
export function readAt(forest: Forest, shape: ProbeShape, { x, z }: Point): Probe {
  const probe = probesOf(forest)(shape);
  if (probe.x === x && probe.z === z) return probe;
  probe.x = x;
  probe.z = z;
  return probe.take(forest);
}

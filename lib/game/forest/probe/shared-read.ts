import { perObject } from '../../math/memo';
import type { Point } from '../../math/point';
import type { Forest } from '../forest';
import { Probe, type ProbeShape } from './read';

const probeOf = perObject((shape: ProbeShape): { probe: Probe; forest?: Forest } => ({ probe: new Probe(shape) }));

/** The one read that every query about a place shares. It is overwritten by a read of another place. */
export function readAt(forest: Forest, shape: ProbeShape, { x, z }: Point): Probe {
  const last = probeOf(shape);
  const { probe } = last;
  if (last.forest === forest && probe.x === x && probe.z === z) return probe;
  last.forest = forest;
  probe.x = x;
  probe.z = z;
  return probe.take(forest);
}

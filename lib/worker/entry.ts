import { expose, transfer } from 'comlink';
import { analyse, type Focus } from '../analysis/analyse';
import type { Stride, WalkMemory } from '../analysis/engine';
import { engineFor } from '../analysis/engines';
import { evaluate, inspectSpot } from '../analysis/evaluate';
import type { Raster } from '../analysis/exposure/exposure';
import type { Scene } from '../analysis/scene';
import type { TableName } from '../formats/tables';
import type { Point } from '../game/math/point';
import type { Packed, ProgressMessage } from './protocol';
import { runJob, type Outcome } from './run-job';

const worlds = new Map<number, Scene['world']>();
let cancellations = 0;

function unpack({ baseline, ...packed }: Packed): Scene {
  const worldOf = (part: { world: number }): Scene['world'] => worlds.get(part.world) as Scene['world'];
  return { ...packed, world: worldOf(packed), baseline: baseline && { ...baseline, world: worldOf(baseline) } };
}

const report = (progress: number): void => postMessage({ progress } satisfies ProgressMessage);

const api = {
  ping: (): void => {},
  keepWorld(ticket: number, world: Scene['world'], forget?: number): void {
    worlds.set(ticket, world);
    if (forget !== undefined) worlds.delete(forget);
  },
  evaluate: (packed: Packed, focus: number, held: unknown) => evaluate(unpack(packed), focus, held),
  inspectSpot: (packed: Packed, place: Point) => inspectSpot(unpack(packed), place),
  async walk(packed: Packed, stride: Stride, memory?: WalkMemory) {
    const scene = unpack(packed);
    return (await engineFor(scene)).walk(scene, stride, memory);
  },
  cancel: (): void => void cancellations++,
  async analyse(task: string, packed: Packed, focus: Focus): Promise<Outcome> {
    const [scene, before] = [unpack(packed), cancellations];
    const job = analyse(task, await engineFor(scene), scene, focus);
    const outcome = await runJob(job, report, () => cancellations !== before);
    const raster = 'value' in outcome && (outcome.value as { raster?: Raster } | undefined)?.raster;
    return raster ? transfer(outcome, [raster.values.buffer]) : outcome;
  },
  async table(name: TableName, packed: Packed): Promise<Outcome> {
    const scene = unpack(packed);
    const { table } = await import('../formats/tables');
    return runJob(table(name, await engineFor(scene), scene), report, () => false);
  },
};

export type WorkerApi = typeof api;

expose(api);

import type { Geometry, MeshObject } from '../../../game/mesh/geometry';
import type { Model } from '../../readers/models/model';
import type { KeptChoices } from '../kept-choices';
import type { Plan } from '../plan';
import { modelPlan } from './choices';
import { objectsOf } from './groups';

/** The triangles of whatever blocks or is see-through, in metres with y up. */
export function bakeGeometry(model: Model, plan: Plan): Geometry {
  const { scale, zUp } = plan;
  const pieces = objectsOf(model, plan).filter(({ role }) => role === 'wall' || role === 'fence');
  const total = (list: 'positions' | 'indices'): number =>
    pieces.reduce((sum, { branch }) => sum + branch.node[list].length, 0);
  const [positions, indices] = [new Float32Array(total('positions')), new Uint32Array(total('indices'))];
  const objects: MeshObject[] = [];
  let [written, corners] = [0, 0];
  for (const { branch, role } of pieces) {
    const { positions: own, indices: triangles } = branch.node;
    objects.push({ name: branch.label, seeThrough: role === 'fence', first: corners / 3, count: triangles.length / 3 });
    for (let at = 0; at < triangles.length; at++) indices[corners++] = triangles[at] + written / 3;
    for (let at = 0; at < own.length; at += 3) {
      positions[written++] = own[at] * scale;
      positions[written++] = own[zUp ? at + 2 : at + 1] * scale;
      positions[written++] = (zUp ? -own[at + 1] : own[at + 2]) * scale;
    }
  }
  return { positions, indices, objects };
}

/** The geometry that importing makes with these choices, such as a scenario's `imported`. Without any, by the guesses. */
export const geometryFor = (model: Model, choices?: KeptChoices): Geometry =>
  bakeGeometry(model, modelPlan(model, choices));

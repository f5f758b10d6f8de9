import { readFileSync } from 'node:fs';
import type { Model } from '../formats/readers/models/model';
import type { InputFile } from '../formats/source';

export const modelFile = (name: string): InputFile => ({
  name,
  bytes: readFileSync(new URL(`../../fixtures/meshes/${name}`, import.meta.url)),
});

/** Each of a model's triangles, as nine numbers to four decimals. */
export function trianglesIn({ nodes }: Pick<Model, 'nodes'>): number[][] {
  return nodes.flatMap(({ positions, indices }) =>
    Array.from({ length: indices.length / 3 }, (_, triangle) =>
      [...indices.subarray(triangle * 3, triangle * 3 + 3)]
        .flatMap((vertex) => [...positions.subarray(vertex * 3, vertex * 3 + 3)])
        .map((number) => Math.round(number * 1e4) / 1e4 + 0),
    ),
  );
}

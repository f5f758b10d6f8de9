import draco from 'draco3dgltf';
import { expect, test } from 'vitest';
import { dracoCounts } from './draco-header';

const SEQUENTIAL = 0;
const EDGEBREAKER = 1;

/** A fan of 200 triangles, from Draco's own encoder. */
async function encoded(method, withMetadata) {
  const module = await draco.createEncoderModule();
  const [mesh, builder, encoder, bytes] = ['Mesh', 'MeshBuilder', 'Encoder', 'DracoInt8Array'].map(
    (name) => new module[name](),
  );
  builder.AddFacesToMesh(
    mesh,
    200,
    new Uint32Array(Array.from({ length: 200 }, (_, at) => [0, at + 1, at + 2]).flat()),
  );
  const positions = new Float32Array(Array.from({ length: 202 }, (_, at) => [at, at * at, 0]).flat());
  const attribute = builder.AddFloatAttribute(mesh, module.POSITION, 202, 3, positions);
  if (withMetadata) {
    const metadata = new module.Metadata();
    new module.MetadataBuilder().AddStringEntry(metadata, 'name', 'x'.repeat(300));
    builder.AddMetadata(mesh, metadata);
    builder.SetMetadataForAttribute(mesh, attribute, metadata);
  }
  encoder.SetEncodingMethod(method);
  return Uint8Array.from({ length: encoder.EncodeMeshToDracoBuffer(mesh, bytes) }, (_, at) => bytes.GetValue(at));
}

test.each([
  [SEQUENTIAL, false],
  [SEQUENTIAL, true],
  [EDGEBREAKER, false],
  [EDGEBREAKER, true],
])('method %i, with metadata: %s', async (method, withMetadata) =>
  expect(dracoCounts(await encoded(method, withMetadata))).toEqual({ triangles: 200, vertices: 202 }),
);

// A level's triangles as an asset. Links name a level by the hash of these bytes, so the same geometry must pack to
// the same bytes in every release. That is why no compressor is used. docs/format.md gives the layout.
import { keepGeometry, type Geometry, type MeshObject } from '../../game/mesh/geometry';
import { addAsset } from '../assets';
import { LIMITS } from '../limits';
import { InputError } from '../problem';
import { ByteReader, ByteWriter } from './varints';

/** "SLG" and the layout's version, lowest byte first. */
const MARK = 0x01474c53;
const LONGEST_VARINT = 5;
/** The bits of the table that finds a coordinate's last use. */
const SLOT_BITS = 14;
const GOLDEN_RATIO = 0x9e3779b1;

const bitsOf = ({ buffer, byteOffset, length }: Float32Array): Uint32Array =>
  new Uint32Array(buffer, byteOffset, length);

function refuseOversized(vertices: number, triangles: number): void {
  const most = LIMITS.triangles;
  if (triangles > most || vertices > 3 * most)
    throw new InputError(
      `The level is larger than the limit of ${most.toLocaleString('en')} triangles, with three vertices for each.`,
    );
}

/** Blockouts repeat their coordinates, so most are written as a count of vertices back to the same one. */
function writePositions(out: ByteWriter, positions: Float32Array): void {
  const bits = bitsOf(positions);
  const lastUse = new Int32Array(1 << SLOT_BITS);
  for (let axis = 0; axis < 3; axis++) {
    lastUse.fill(-1);
    for (let at = axis; at < bits.length; at += 3) {
      const slot = Math.imul(bits[at], GOLDEN_RATIO) >>> (32 - SLOT_BITS);
      const repeats = lastUse[slot] >= 0 && bits[lastUse[slot]] === bits[at];
      out.varint(repeats ? (at - lastUse[slot]) / 3 : 0);
      if (!repeats) out.word(bits[at]);
      lastUse[slot] = at;
    }
  }
}

export function packGeometry({ positions, indices, objects }: Geometry): Uint8Array {
  const counts = [positions.length / 3, indices.length / 3, objects.length];
  refuseOversized(counts[0], counts[1]);
  const encoder = new TextEncoder();
  const names = objects.map(({ name }) => encoder.encode(name));
  const numbers = 1 + counts.length + 2 * objects.length + positions.length + indices.length;
  const out = new ByteWriter(names.reduce((sum, name) => sum + name.length, LONGEST_VARINT * numbers));
  out.word(MARK);
  for (const count of counts) out.varint(count);
  objects.forEach(({ count, seeThrough }, at) => {
    out.varint(2 * count + Number(seeThrough));
    out.varint(names[at].length);
    out.run(names[at]);
  });
  writePositions(out, positions);
  for (let at = 0, last = 0; at < indices.length; last = indices[at++]) {
    const step = indices[at] - last;
    out.varint((step << 1) ^ (step >> 31));
  }
  return out.written();
}

function demand(sound: boolean, fault: string): void {
  if (!sound) throw new InputError(`The level’s geometry is damaged: ${fault}. Export the scenario again.`);
}

const CUT_OFF = 'it ends early';

function readObjects(from: ByteReader, length: number, triangles: number): MeshObject[] {
  const decoder = new TextDecoder('utf-8', { ignoreBOM: true });
  let next = 0;
  const objects = Array.from({ length }, () => {
    const [sized, first] = [from.varint(), next];
    const name = decoder.decode(from.run(from.varint()));
    demand(from.left >= 0, CUT_OFF);
    next += sized >>> 1;
    return { name, seeThrough: (sized & 1) === 1, first, count: next - first };
  });
  demand(next === triangles, 'its objects do not add up to its triangles');
  return objects;
}

function readPositions(from: ByteReader, vertices: number): Float32Array {
  const positions = new Float32Array(3 * vertices);
  const bits = bitsOf(positions);
  for (let axis = 0; axis < 3; axis++) {
    for (let at = axis; at < bits.length; at += 3) {
      const back = 3 * from.varint();
      bits[at] = back === 0 ? from.word() : bits[at - back];
      demand(back <= at && Number.isFinite(positions[at]), 'a vertex has no place');
    }
  }
  return positions;
}

function readIndices(from: ByteReader, triangles: number, vertices: number): Uint32Array {
  const indices = new Uint32Array(3 * triangles);
  for (let at = 0, index = 0; at < indices.length; at++) {
    const step = from.varint();
    indices[at] = index += (step >>> 1) ^ -(step & 1);
    demand(index >= 0 && index < vertices, 'a triangle has a vertex that does not exist');
  }
  return indices;
}

export function unpackGeometry(bytes: Uint8Array): Geometry {
  const from = new ByteReader(bytes);
  demand(from.word() === MARK, 'it does not start as a level does');
  const [vertices, triangles, objectCount] = [from.varint(), from.varint(), from.varint()];
  refuseOversized(vertices, triangles);
  // Every number takes a byte at least, so a few bytes cannot claim much memory.
  demand(3 * (vertices + triangles) + 2 * objectCount <= from.left, CUT_OFF);
  demand(objectCount <= LIMITS.triangles, 'it has too many objects');
  const objects = readObjects(from, objectCount, triangles);
  const positions = readPositions(from, vertices);
  const indices = readIndices(from, triangles, vertices);
  demand(from.left === 0, from.left < 0 ? CUT_OFF : 'it goes on past its end');
  return { positions, indices, objects };
}

/** Keeps a level in this thread, and returns the hash by which a scenario names it. */
export function addGeometry(geometry: Geometry): string {
  const hash = addAsset(packGeometry(geometry), 'geometry');
  keepGeometry(hash, geometry);
  return hash;
}

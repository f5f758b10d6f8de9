// Draco's decoder allocates whatever a stream claims, so the claim is read first.
import { damagedCompression } from './container';

const MESH = 1;
const EDGEBREAKER = 1;
const HAS_METADATA = 0x80;

/** The counts at the start of a Draco 2.2 stream, which is the version that glTF uses. */
export function dracoCounts(bytes: Uint8Array): { triangles: number; vertices: number } {
  const [major, minor, kind, method, , flags] = bytes.subarray(5, 11);
  if (String.fromCharCode(...bytes.subarray(0, 5)) !== 'DRACO' || major !== 2 || minor < 2 || kind !== MESH)
    throw damagedCompression('Draco');
  let at = 11;
  const byte = (): number => {
    if (!(at < bytes.length)) throw damagedCompression('Draco');
    return bytes[at++];
  };
  const varint = (): number => {
    for (let value = 0, scale = 1; scale < 2 ** 35; scale *= 128) {
      const next = byte();
      value += (next & 127) * scale;
      if (next < 128) return value;
    }
    throw damagedCompression('Draco');
  };
  const skip = (length: number): void => void (at += length);
  const skipMetadata = (): void => {
    for (let blocks = 1; blocks > 0;) {
      for (let entries = varint(); entries > 0; entries--) {
        skip(byte());
        skip(varint());
      }
      blocks += varint() - 1;
      if (blocks > 0) skip(byte());
    }
  };
  if (flags & HAS_METADATA) {
    for (let attributes = varint(); attributes > 0; attributes--) {
      varint();
      skipMetadata();
    }
    skipMetadata();
  }
  if (method !== EDGEBREAKER) return { triangles: varint(), vertices: varint() };
  skip(1);
  return { vertices: varint(), triangles: varint() };
}

// The bytes that a glTF file's geometry is kept in.
import { toUint8Array } from 'js-base64';
import { fieldError, quoted } from '../../../../scenario/problem';
import { baseName } from '../../parts';
import { refuseOversizedModel } from '../limits';
import { MissingFiles, type FindFile } from '../model';
import { cutOff } from './container';
import type { Gltf } from './schema';

export interface Stores {
  /** The length of the file itself. */
  size: number;
  binary?: Uint8Array;
  find: FindFile;
}

const WHOLE = 'The model, with the files that it refers to,';

/** A URI is percent-encoded, though some exporters write the name as it is. An address gives only its file's name. */
function pathOf(uri: string): string {
  const path = /^([a-z][\w+.-]*:|[/\\])/i.test(uri) ? baseName(uri.split(/[?#]/, 1)[0]) : uri;
  try {
    return decodeURIComponent(path);
  } catch {
    return path;
  }
}

function embedded(uri: string, index: number): Uint8Array {
  try {
    return toUint8Array(uri.slice(uri.indexOf(',') + 1));
  } catch {
    throw fieldError(['buffers', index, 'uri'], 'is not valid base64.');
  }
}

/** Asks for every file before it refuses, so that one message names all that are missing. */
export function loadBuffers(gltf: Gltf, wanted: Set<number>, { size, binary, find }: Stores): Map<number, Uint8Array> {
  const loaded = new Map<number, Uint8Array>();
  const missing = new Set<string>();
  const files = new Map<string, Uint8Array | undefined>();
  const fileAt = (path: string, claimed: number): Uint8Array | undefined => {
    if (files.has(path)) return files.get(path);
    refuseOversizedModel(size + claimed, WHOLE);
    const bytes = find(path);
    refuseOversizedModel((size += bytes?.length ?? 0), WHOLE);
    files.set(path, bytes);
    return bytes;
  };
  for (const index of wanted) {
    const { uri, byteLength } = gltf.get('buffers', index);
    const path = uri && !/^data:/i.test(uri) ? pathOf(uri) : undefined;
    const bytes = path ? fileAt(path, byteLength) : uri ? embedded(uri, index) : binary;
    if (bytes && bytes.length < byteLength)
      throw cutOff(path ? quoted(baseName(path)) : 'The file’s geometry', bytes.length, byteLength);
    if (bytes) loaded.set(index, bytes.subarray(0, byteLength));
    else if (path) missing.add(baseName(path));
    else throw fieldError(['buffers', index], 'has no data, and names no file that holds it.');
  }
  if (missing.size > 0) throw new MissingFiles([...missing]);
  return loaded;
}

import { existsSync, readFileSync } from 'node:fs';
import { basename, dirname, join } from 'node:path';
import { readBytes } from '../lib/cli/input';
import type { Model } from '../lib/formats/readers/models/model';
import { readModel } from '../lib/formats/readers/models/read';
import type { InputFile } from '../lib/formats/source';

/** A model on disk, and the files that it was read from: its own, and any buffers beside it. */
export async function modelAt(path: string): Promise<{ model: Model; files: InputFile[] }> {
  const files: InputFile[] = [{ name: basename(path), bytes: await readBytes(path) }];
  const model = await readModel(files[0], (wanted) => {
    const name = basename(wanted);
    const beside = join(dirname(path), name);
    if (!existsSync(beside)) return undefined;
    const bytes = readFileSync(beside);
    files.push({ name, bytes });
    return bytes;
  });
  return { model, files };
}

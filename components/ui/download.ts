import { currentScenario } from '@/lib/store/scenario';

/** A scenario's name as the start of a file's. Marks stay, as many scripts write their vowels with them. */
export function fileStem(name: string): string {
  const words = name.match(/[\p{L}\p{N}][\p{L}\p{M}\p{N}]*/gu);
  return words?.join('-').toLowerCase() ?? 'scenario';
}

/** Saves a file named after a scenario. Work that takes time passes the name it started with. */
export function download(content: BlobPart[], suffix: string, name = currentScenario().name): void {
  const link = document.createElement('a');
  link.href = URL.createObjectURL(new Blob(content));
  link.download = `${fileStem(name)}${suffix}`;
  link.click();
  URL.revokeObjectURL(link.href);
}

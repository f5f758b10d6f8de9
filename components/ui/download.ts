import { currentScenario } from '@/lib/store/scenario';

/** Saves a file named after the scenario. */
export function download(content: BlobPart[], suffix: string): void {
  const stem = currentScenario()
    .name.replace(/[^\p{L}\p{N}]+/gu, '-')
    .replace(/^-|-$/g, '');
  const link = document.createElement('a');
  link.href = URL.createObjectURL(new Blob(content));
  link.download = `${stem.toLowerCase() || 'scenario'}${suffix}`;
  link.click();
  URL.revokeObjectURL(link.href);
}

import { readScenario, refuseOversized, toDocument, toFileText } from '@/lib/scenario/document';
import { complain, dismissNotice } from '@/lib/store/notices';
import { currentScenario, openScenario } from '@/lib/store/scenario';

/** Saves a file named after the scenario. */
export function download(content: BlobPart, suffix: string): void {
  const stem = currentScenario()
    .name.replace(/[^\p{L}\p{N}]+/gu, '-')
    .replace(/^-|-$/g, '');
  const link = document.createElement('a');
  link.href = URL.createObjectURL(new Blob([content]));
  link.download = `${stem.toLowerCase() || 'scenario'}${suffix}`;
  link.click();
  URL.revokeObjectURL(link.href);
}

export function saveScenarioFile(): void {
  download(toFileText(toDocument(currentScenario())), '.json');
}

export async function openFiles([file]: File[]): Promise<void> {
  if (!file) return;
  try {
    refuseOversized(file.size, 'The file');
    openScenario(await readScenario(new Uint8Array(await file.arrayBuffer())));
    dismissNotice();
  } catch (error) {
    complain(error, `Could not open ${file.name}.`);
  }
}

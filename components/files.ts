import type { Scenario } from '@/lib/scenario/common';
import {
  decodeText,
  parseScenario,
  readScenario,
  refuseOversized,
  toDocument,
  toFileText,
} from '@/lib/scenario/document';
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

async function readBoard(bytes: Uint8Array, name: string): Promise<Scenario> {
  const [{ readBoardFile }, { savedCells }] = await Promise.all([
    import('@/lib/formats/megamek'),
    import('@/lib/game/board/symbols'),
  ]);
  const world = { kind: 'board', shape: 'hex', ...savedCells(readBoardFile(decodeText(bytes))) };
  return parseScenario({ name: name.slice(0, -'.board'.length), world, rules: { sight: 'tactics' } });
}

export async function openFiles([file]: File[]): Promise<void> {
  if (!file) return;
  try {
    refuseOversized(file.size, 'The file');
    const bytes = new Uint8Array(await file.arrayBuffer());
    openScenario(await (/\.board$/i.test(file.name) ? readBoard(bytes, file.name) : readScenario(bytes)));
    dismissNotice();
  } catch (error) {
    complain(error, `Could not open ${file.name}.`);
  }
}

import type { WorldLoader } from '@/components/editing/world-view';
import { Button } from '@/components/ui/Button';
import { Dialog } from '@/components/ui/Dialog';
import { outlineOf } from '@/lib/formats/importing/outline';
import { mapAmong, readSource } from '@/lib/formats/read';
import type { InputFile, Source } from '@/lib/formats/source';
import { LIMITS } from '@/lib/scenario/limits';
import { FolderOpen } from 'lucide-react';
import { useMemo, useState, type ReactNode } from 'react';
import { openText, pickFiles, showImport } from './opening';
import { Preview } from './Preview';

const FORMATS = {
  Tiled: '.tmx, .tmj or .json, with its tilesets if you have them',
  LDtk: '.ldtk, with any separate level files',
  'Universal VTT': '.uvtt, .dd2vtt or .df2vtt',
  'Other grids': 'MegaMek .board, Moving AI .map, or ASCII',
  'Your engine': 'CSV or JSON with kind, x, z, hx, hz and ry, or position and size',
};

function Chooser({ fault }: { fault?: string }): ReactNode {
  const [text, setText] = useState('');
  return (
    <>
      {fault && (
        <p className="fault" role="alert">
          {fault}
        </p>
      )}
      <div className="drop-zone">
        <Button Icon={FolderOpen} label="Choose files" look="primary" autoFocus onClick={pickFiles} />
        <span className="muted">or drop them here. Up to {LIMITS.bytes / 2 ** 20} MB; nothing is uploaded.</span>
      </div>
      <dl className="facts">
        {Object.entries(FORMATS).flatMap(([name, files]) => [<dt key={name}>{name}</dt>, <dd key={files}>{files}</dd>])}
      </dl>
      <label className="stack">
        Or paste a map: # is a wall, @ the player and G a guard
        <textarea
          className="drawing"
          rows={5}
          wrap="off"
          spellCheck={false}
          placeholder={'#########\n#@..#..G#\n#...+...#\n#########'}
          value={text}
          onChange={({ target }) => setText(target.value)}
        />
      </label>
      <Button label="Preview the pasted map" disabled={!text.trim()} onClick={() => void openText(text)} />
    </>
  );
}

let readings = 0;

function read(files: InputFile[]): { source?: Source; fault?: string; key?: number } {
  if (files.length === 0) return {};
  try {
    const source = readSource(files);
    source.levels.forEach(outlineOf);
    return { source, key: ++readings };
  } catch (error) {
    return { fault: `Could not import ${mapAmong(files).name}. ${(error as Error).message}` };
  }
}

export function ImportDialog({ files, loadWorld }: { files: InputFile[]; loadWorld: WorldLoader }): ReactNode {
  const { source, fault, key } = useMemo(() => read(files), [files]);
  return (
    <Dialog
      title={source ? `Import ${mapAmong(files).name}` : 'Import a level'}
      wide={Boolean(source)}
      close={() => showImport()}
    >
      {source ? <Preview key={key} source={source} loadWorld={loadWorld} /> : <Chooser fault={fault} />}
    </Dialog>
  );
}

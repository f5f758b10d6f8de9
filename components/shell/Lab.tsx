'use client';

import { Inspector } from '@/components/editing/Inspector';
import { useWorld } from '@/components/editing/world-view';
import { openFiles, openPaste, useImport } from '@/components/importing/opening';
import { Button } from '@/components/ui/Button';
import { deferred } from '@/components/ui/deferred';
import { NoticeBar } from '@/components/ui/NoticeBar';
import { followAddress } from '@/lib/store/address';
import { keepAnalysisFresh } from '@/lib/store/analysis';
import { keepDrafts } from '@/lib/store/drafts';
import { keepResultsFresh, useResults } from '@/lib/store/results';
import { ChevronDown, ChevronUp } from 'lucide-react';
import { Suspense, useEffect, useState, type DragEvent, type ReactNode } from 'react';
import { ResultsPanel } from './ResultsPanel';
import { SpotTip } from './SpotTip';
import { Stage } from './Stage';
import { keepPartsLoaded, loadWorld, Worlds } from './tables';
import { TopBar } from './TopBar';
import { useShortcuts } from './use-shortcuts';
import { Viewport } from './Viewport';

const ImportDialog = deferred(async () => (await import('@/components/importing/ImportDialog')).ImportDialog);

type Sheet = 'tuning' | 'verdicts' | 'closed';

let started = false;

function start(): void {
  if (started) return;
  started = true;
  keepResultsFresh();
  keepAnalysisFresh();
  keepDrafts();
  keepPartsLoaded();
  addEventListener('paste', openPaste);
  void followAddress();
}

function dropFiles(event: DragEvent): void {
  if (event.dataTransfer.files.length === 0) return;
  event.preventDefault();
  void openFiles([...event.dataTransfer.files]);
}

function Shell(): ReactNode {
  const worldView = useWorld();
  const [sheet, setSheet] = useState<Sheet>('verdicts');
  const closed = sheet === 'closed';
  const files = useImport((state) => state.files);
  useShortcuts(worldView);
  return (
    <main className="lab" data-sheet={sheet} onDragOver={(event) => event.preventDefault()} onDrop={dropFiles}>
      <TopBar />
      <Viewport />
      <Stage />
      <SpotTip />
      <div className="sheet-tabs">
        <Button label="Results" look="quiet" aria-pressed={sheet === 'verdicts'} onClick={() => setSheet('verdicts')} />
        <Button label="Tune" look="quiet" aria-pressed={sheet === 'tuning'} onClick={() => setSheet('tuning')} />
        <Button
          Icon={closed ? ChevronUp : ChevronDown}
          label={closed ? 'Show the panels' : 'Hide the panels'}
          look="quiet"
          show="icon"
          onClick={() => setSheet(closed ? 'verdicts' : 'closed')}
        />
      </div>
      <section className="panel tuning" aria-label="Tuning">
        <worldView.Tuning />
      </section>
      <section className="panel verdicts" aria-label="Results">
        <ResultsPanel />
        <Inspector />
      </section>
      {files && <ImportDialog files={files} loadWorld={loadWorld} />}
    </main>
  );
}

export function Lab(): ReactNode {
  const answered = useResults((results) => results.evaluation !== undefined);
  useEffect(start, []);
  const splash = <p className="splash">Opening Sightline…</p>;
  return (
    <>
      <Suspense fallback={splash}>
        {answered ? (
          <Worlds>
            <Shell />
          </Worlds>
        ) : (
          splash
        )}
      </Suspense>
      <NoticeBar />
    </>
  );
}

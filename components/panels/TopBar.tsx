import { BookOpen, Eye, FolderOpen, Redo2, Undo2 } from 'lucide-react';
import { useRef, useState, type ReactNode } from 'react';
import { useStore } from 'zustand';
import { boardScene } from '@/lib/scenario/board/examples';
import { parseScenario } from '@/lib/scenario/document';
import { exampleDocument, EXAMPLES, type Example } from '@/lib/scenario/examples';
import { complain } from '@/lib/store/notices';
import { edit, openScenario, stepHistory, useScenario } from '@/lib/store/scenario';
import { openFiles, saveScenarioFile } from '../files';
import { Button } from '../ui/Button';
import { Menu } from '../ui/Menu';
import { TypedInput } from '../ui/TypedInput';
import { HelpDialog } from './HelpDialog';
import { ShareButton } from './ShareButton';

function openExample(example: Example): void {
  exampleDocument(example).then(parseScenario).then(openScenario, complain);
}

const EXAMPLE_ITEMS = EXAMPLES.map((example) => ({
  topic: example.topic,
  label: example.name,
  detail: example.note,
  choose: () => openExample(example),
}));

function FileMenu(): ReactNode {
  const picker = useRef<HTMLInputElement>(null);
  const [helping, setHelping] = useState(false);
  const blank = { name: 'Untitled', world: { kind: 'forest', size: 96 }, predators: [{ x: -10, z: -6 }] };
  return (
    <>
      <Menu
        Icon={FolderOpen}
        label="File"
        items={() => [
          { label: 'New forest', choose: () => void parseScenario(blank).then(openScenario) },
          {
            label: 'New board',
            choose: () => void boardScene('blank')().then(parseScenario).then(openScenario, complain),
          },
          { label: 'Open…', choose: () => picker.current?.click() },
          { label: 'Save as JSON', choose: saveScenarioFile },
          { label: 'Mouse, touch and keys', choose: () => setHelping(true) },
        ]}
      />
      <input
        ref={picker}
        type="file"
        hidden
        onChange={({ target }) => {
          void openFiles([...(target.files ?? [])]);
          target.value = '';
        }}
      />
      {helping && <HelpDialog close={() => setHelping(false)} />}
    </>
  );
}

export function TopBar(): ReactNode {
  const name = useScenario(({ scenario }) => scenario.name);
  const canUndo = useStore(useScenario.temporal, ({ pastStates }) => pastStates.length > 0);
  const canRedo = useStore(useScenario.temporal, ({ futureStates }) => futureStates.length > 0);
  return (
    <div className="top-bar">
      <h1 aria-label="Sightline">
        <Eye size={20} /> <span className="wide-only">Sightline</span>
      </h1>
      <div className="scenario-name">
        <TypedInput
          aria-label="Scenario name"
          value={name}
          commit={(text) => edit([[['name'], text.trim() || undefined]])}
        />
      </div>
      <Menu Icon={BookOpen} label="Examples" items={() => EXAMPLE_ITEMS} />
      <FileMenu />
      <Button
        Icon={Undo2}
        label="Undo"
        look="quiet"
        show="icon"
        disabled={!canUndo}
        onClick={() => stepHistory('undo')}
      />
      <Button
        Icon={Redo2}
        label="Redo"
        look="quiet"
        show="icon"
        disabled={!canRedo}
        onClick={() => stepHistory('redo')}
      />
      <ShareButton />
    </div>
  );
}

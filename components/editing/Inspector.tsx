import { Button } from '@/components/ui/Button';
import type { Path } from '@/lib/analysis/change';
import type { ScenarioPath } from '@/lib/scenario/common';
import { showView, useScenario } from '@/lib/store/scenario';
import { select, useView } from '@/lib/store/view';
import { Pencil, PenLine, Trash2, X } from 'lucide-react';
import { type ReactNode } from 'react';
import { useShallow } from 'zustand/shallow';
import { Controls } from './Control';
import { PinnedPredator } from './PinnedPredator';
import { canDelete, deleteSelection, editableSelection, isActor, useSelectionName } from './selection';
import { takeTool, waypointTool } from './tools';
import { useWorld } from './world-view';

function draw(actor: Path): void {
  showView('time');
  takeTool(waypointTool([...actor, actor[0] === 'player' ? 'route' : 'patrol']));
}

/** The fields of whatever is selected. */
export function Inspector(): ReactNode {
  const worldView = useWorld();
  const selection = useView((view) => view.selection);
  const name = useSelectionName(worldView);
  const implied = useScenario(({ scenario }) => Boolean(name && selection && worldView.adopt(scenario, selection)));
  const initials = useScenario(useShallow(({ scenario }) => selection && worldView.initials(scenario, selection)));
  const unused = useScenario(
    useShallow(({ scenario }) =>
      selection?.[0] === 'pins' && worldView.canHide ? [] : worldView.unusedFields(scenario),
    ),
  );
  const path = selection?.join('.') as ScenarioPath | undefined;

  if (!selection || !path || !name) return null;
  return (
    <section key={path} className="panel editor block stack" aria-label="Selection">
      <div className="row">
        <h2 style={{ flex: 1 }}>Edit: {name}</h2>
        {canDelete(selection) && (
          <Button Icon={Trash2} label="Delete" look="quiet" show="icon" onClick={() => deleteSelection(worldView)} />
        )}
        <Button Icon={X} label="Deselect" look="quiet" show="icon" onClick={() => select(undefined)} />
      </div>
      {selection[0] === 'pins' && <PinnedPredator pin={Number(selection[1])} />}
      {implied ? (
        <Button Icon={Pencil} label="Edit its size and place" onClick={() => editableSelection(worldView)} />
      ) : (
        <Controls under={[path]} except={unused.map((key) => `${path}.${key}`)} initials={initials} />
      )}
      {isActor(selection) && (
        <Button
          Icon={PenLine}
          label={selection[0] === 'player' ? 'Draw a route' : 'Draw a patrol'}
          onClick={() => draw(selection)}
        />
      )}
    </section>
  );
}

import type { WorldLoader } from '@/components/editing/world-view';
import { Button } from '@/components/ui/Button';
import type { Plan } from '@/lib/formats/importing/plan';
import type { Contents } from '@/lib/formats/importing/summary';
import { Suspense, type ReactNode } from 'react';
import { Accept } from './Accept';
import { Changes } from './Changes';
import { LayerRoles } from './LayerRoles';
import { Missing, Notes } from './Notes';
import { pickFiles, showImport } from './opening';
import { choose, chooseLevel, useSession, type Choices } from './session';
import { Sketch } from './Sketch';
import { Fault, Working } from './Working';

interface PreviewProps {
  contents: Contents;
  choices: Choices;
  loadWorld: WorldLoader;
}

export function Preview({ contents: { format, levels, missing }, choices, loadWorld }: PreviewProps): ReactNode {
  const { imported, update, work, nextLevel } = useSession();
  const { level, summary, plan, scale } = choices;
  const replan = (change: Partial<Plan>): void => choose({ plan: { ...plan, ...change } });
  return (
    <>
      <Missing names={missing} />
      <Fault />
      {update && <Changes update={update} />}
      <div className="import" aria-busy={Boolean(work)}>
        <div className="stack">
          <Suspense>
            {imported && <Sketch scenario={(update ?? imported).scenario} format={format} loadWorld={loadWorld} />}
          </Suspense>
          {imported && <Notes notes={update ? imported.worldNotes : imported.notes} />}
        </div>
        <div className="stack choices">
          {levels.length > 1 && (
            <label className="field-line">
              <span>{summary.inWorldUnits ? 'From' : 'Level'}</span>
              <select value={nextLevel ?? level} onChange={({ target }) => chooseLevel(Number(target.value))}>
                {levels.map((name, index) => (
                  <option key={index} value={index}>
                    {name}
                  </option>
                ))}
              </select>
            </label>
          )}
          {summary.hasGrid && (
            <label className="field-line">
              <span>Make it</span>
              <select value={plan.target} onChange={({ target }) => replan({ target: target.value as Plan['target'] })}>
                <option value="board">A board of cells</option>
                <option value="forest">A forest, with exact shapes</option>
              </select>
            </label>
          )}
          {plan.target === 'forest' && (
            <label className="field-line">
              <span>{summary.inWorldUnits ? 'Scale (0.01 for centimetres)' : 'Scale (units to a cell)'}</span>
              <input
                type="text"
                inputMode="decimal"
                className="number"
                value={scale}
                onChange={({ target }) => choose({ scale: target.value })}
              />
            </label>
          )}
          <LayerRoles key={level} layers={summary.layers} roles={plan.roles} choose={(roles) => replan({ roles })} />
        </div>
      </div>
      <footer className="row">
        <Working />
        <Button label="Add files…" look="quiet" onClick={pickFiles} />
        <Button label="Other files…" look="quiet" onClick={() => showImport([])} />
        <Accept />
      </footer>
    </>
  );
}

import type { WorldLoader } from '@/components/editing/world-view';
import { Button } from '@/components/ui/Button';
import { importLevel, type Imported } from '@/lib/formats/importing/build';
import { guessPlan } from '@/lib/formats/importing/guess';
import type { Plan } from '@/lib/formats/importing/plan';
import type { Level, Source } from '@/lib/formats/source';
import { parseTypedNumber } from '@/lib/scenario/typed-number';
import { openScenario } from '@/lib/store/scenario';
import { Suspense, useEffect, useState, type ReactNode } from 'react';
import { LayerRoles } from './LayerRoles';
import { showImport } from './opening';
import { Sketch } from './Sketch';

interface Choices {
  level: Level;
  plan: Plan;
  /** As typed. */
  scale: string;
}

const firstChoices = (level: Level, scale = '1'): Choices => ({ level, plan: guessPlan(level), scale });

async function tryOut({ level, plan, scale }: Choices): Promise<Imported> {
  return importLevel(level, { ...plan, scale: plan.target === 'forest' ? parseTypedNumber(scale) : 1 });
}

export function Preview({
  source: { format, levels },
  loadWorld,
}: {
  source: Source;
  loadWorld: WorldLoader;
}): ReactNode {
  const [choices, setChoices] = useState(() => firstChoices(levels[0]));
  const [outcome, setOutcome] = useState<{ of: Choices; imported?: Imported; fault?: string }>();
  useEffect(() => {
    let wanted = true;
    tryOut(choices).then(
      (imported) => wanted && setOutcome({ of: choices, imported }),
      (error: Error) =>
        wanted &&
        setOutcome((last) => ({
          of: choices,
          fault: error.message,
          imported: last?.of.level === choices.level ? last.imported : undefined,
        })),
    );
    return () => void (wanted = false);
  }, [choices]);

  const { level, plan, scale } = choices;
  const { imported, fault } = outcome ?? {};
  const choose = (change: Partial<Plan>): void => setChoices({ ...choices, plan: { ...plan, ...change } });
  const ready = imported && !fault && outcome?.of === choices;
  const accept = (): void => {
    if (!ready) return;
    openScenario(imported.scenario, true);
    showImport();
  };
  return (
    <>
      <div className="import" aria-busy={outcome?.of !== choices}>
        <div className="stack">
          <Suspense>
            {imported && <Sketch scenario={imported.scenario} format={format} loadWorld={loadWorld} />}
          </Suspense>
          {fault && (
            <p className="fault" role="alert">
              {fault}
            </p>
          )}
        </div>
        <div className="stack choices">
          {levels.length > 1 && (
            <label className="field-line">
              <span>{level.inWorldUnits ? 'Axes' : 'Level'}</span>
              <select
                value={levels.indexOf(level)}
                onChange={({ target }) => setChoices(firstChoices(levels[Number(target.value)], scale))}
              >
                {levels.map(({ name }, index) => (
                  <option key={index} value={index}>
                    {name}
                  </option>
                ))}
              </select>
            </label>
          )}
          {level.grid && (
            <label className="field-line">
              <span>Make it</span>
              <select value={plan.target} onChange={({ target }) => choose({ target: target.value as Plan['target'] })}>
                <option value="board">A board of cells</option>
                <option value="forest">A forest, with exact shapes</option>
              </select>
            </label>
          )}
          {plan.target === 'forest' && (
            <label className="field-line">
              <span>{level.inWorldUnits ? 'Scale (0.01 for centimetres)' : 'Scale (units to a cell)'}</span>
              <input
                type="text"
                inputMode="decimal"
                className="number"
                value={scale}
                onChange={({ target }) => setChoices({ ...choices, scale: target.value })}
              />
            </label>
          )}
          <LayerRoles
            key={levels.indexOf(level)}
            level={level}
            roles={plan.roles}
            choose={(roles) => choose({ roles })}
          />
        </div>
        {imported && imported.notes.length > 0 && (
          <section className="stack" aria-label="Skipped or approximated">
            <h3>Skipped or approximated</h3>
            <ul className="import-notes">
              {imported.notes.map((note) => (
                <li key={note}>{note}</li>
              ))}
            </ul>
          </section>
        )}
      </div>
      <footer className="row">
        <Button label="Other files…" look="quiet" onClick={() => showImport([])} />
        <Button label="Open in the lab" look="primary" autoFocus aria-disabled={!ready} onClick={accept} />
      </footer>
    </>
  );
}

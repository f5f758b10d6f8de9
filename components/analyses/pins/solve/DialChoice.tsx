import { parsePath } from '@/lib/analysis/change';
import { fieldAt } from '@/lib/scenario/fields';
import { formatOf } from '@/lib/scenario/schemas';
import { useScenario } from '@/lib/store/scenario';
import { chooseDials } from '@/lib/store/solving';
import { X } from 'lucide-react';
import type { ReactNode } from 'react';

export function DialChoice({ movable, chosen }: { movable: string[]; chosen: string[] }): ReactNode {
  const schema = useScenario(({ scenario }) => formatOf(scenario).schema);
  const labelOf = (path: string): string | undefined => fieldAt(schema, parsePath(path))?.label;
  return (
    <div className="dial-choice" role="group" aria-label="Dials that may move">
      <span className="muted">May move</span>
      {chosen.map((path) => (
        <button
          key={path}
          type="button"
          className="button plain"
          aria-label={`Keep ${labelOf(path)} as it is`}
          onClick={() => chooseDials(chosen.filter((other) => other !== path))}
        >
          {labelOf(path)} <X size={13} />
        </button>
      ))}
      <select aria-label="Add a dial" value="" onChange={({ target }) => chooseDials([...chosen, target.value])}>
        <option value="">Add a dial…</option>
        {movable
          .filter((path) => !chosen.includes(path))
          .map((path) => (
            <option key={path} value={path}>
              {labelOf(path)}
            </option>
          ))}
      </select>
    </div>
  );
}

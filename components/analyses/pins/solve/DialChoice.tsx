import { chooseDials } from '@/lib/store/solving';
import type { MovableDial } from '@/lib/worker/tuning';
import { X } from 'lucide-react';
import type { ReactNode } from 'react';

export function DialChoice({ movable, chosen }: { movable: MovableDial[]; chosen: string[] }): ReactNode {
  const labelOf = (path: string): string | undefined => movable.find((dial) => dial.path === path)?.label;
  const options = (idle: boolean): ReactNode =>
    movable
      .filter((dial) => dial.idle === idle && !chosen.includes(dial.path))
      .map(({ path, label }) => (
        <option key={path} value={path}>
          {label}
        </option>
      ));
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
        {options(false)}
        <optgroup label="Idle as things stand">{options(true)}</optgroup>
      </select>
    </div>
  );
}

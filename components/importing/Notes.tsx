import { FileQuestion, Info } from 'lucide-react';
import type { ReactNode } from 'react';

const MOST_NAMED = 4;

export function Missing({ names }: { names: string[] }): ReactNode {
  if (names.length === 0) return null;
  const more = names.length > MOST_NAMED ? [`${names.length - MOST_NAMED} more`] : [];
  return (
    <p className="import-missing">
      <FileQuestion size={16} />
      <span>
        The map refers to <b>{new Intl.ListFormat('en').format([...names.slice(0, MOST_NAMED), ...more])}</b>. Drop{' '}
        {names.length > 1 ? 'them' : 'it'} here or press Add files. Your choices are kept.
      </span>
    </p>
  );
}

export function Notes({ notes }: { notes: string[] }): ReactNode {
  if (notes.length === 0) return null;
  return (
    <section className="import-notes" aria-label="Assumed or skipped">
      <h3>
        <Info size={14} /> Assumed or skipped ({notes.length})
      </h3>
      <ul>
        {notes.map((note) => (
          <li key={note}>{note}</li>
        ))}
      </ul>
    </section>
  );
}

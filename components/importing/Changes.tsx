import type { Update } from '@/lib/formats/importing/updating/update';
import type { ReactNode } from 'react';

/** What Update geometry would do to the open scenario. */
export function Changes({ update: { scenario, summary, broken, notes } }: { update: Update }): ReactNode {
  return (
    <section className="import-changes" aria-label="What would change">
      <h3>{summary}</h3>
      <p className="muted">“{scenario.name}” keeps its actors, routes, goal, pins and dials.</p>
      {(broken.length > 0 || notes.length > 0) && (
        <ul>
          {broken.map(({ name, newly, text }, index) => (
            <li key={index} className="broken">
              <b>
                {name} {newly ? 'now' : 'still'} fails.
              </b>{' '}
              {text}
            </li>
          ))}
          {notes.map((note, index) => (
            <li key={index}>{note}</li>
          ))}
        </ul>
      )}
    </section>
  );
}

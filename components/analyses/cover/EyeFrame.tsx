import { useResultsOf } from '@/lib/store/results';
import type { ReactNode } from 'react';
import { EYE_VIEW_ID } from './EyeView';

/** The canvas draws the predator's view inside this. */
export function EyeFrame(): ReactNode {
  const name = useResultsOf('forest', ({ evaluation, line }) => evaluation.sightlines[line]?.name);
  return (
    name && (
      <figure id={EYE_VIEW_ID} className="eye-view">
        <figcaption>As {name} sees it</figcaption>
      </figure>
    )
  );
}

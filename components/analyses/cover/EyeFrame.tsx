import type { ReactNode } from 'react';
import { EYE_VIEW_ID } from './EyeView';
import { useForestResults } from '@/components/worlds/forest/results';

/** The canvas draws the predator's view inside this. */
export function EyeFrame(): ReactNode {
  const name = useForestResults(({ evaluation, line }) => evaluation.sightlines[line]?.name);
  return (
    name && (
      <figure id={EYE_VIEW_ID} className="eye-view">
        <figcaption>As {name} sees it</figcaption>
      </figure>
    )
  );
}

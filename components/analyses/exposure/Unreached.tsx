import type { Raster } from '@/lib/analysis/raster';
import { percent } from '@/lib/analysis/wording';
import type { ReactNode } from 'react';

/** Bare floors would otherwise be taken for blind spots. */
export function Unreached({ raster: { unreached } }: { raster: Raster }): ReactNode {
  if (!unreached) return null;
  return (
    <p className="muted">
      Nobody can walk to {percent(unreached, 1)} of the floors, which are not counted or tinted. Put the player on one
      to bring it in.
    </p>
  );
}

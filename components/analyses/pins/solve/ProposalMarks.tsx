import { useShownWorld } from '@/components/editing/world-view';
import { CHANGES } from '@/components/ui/palette';
import { useSolving } from '@/lib/store/solving';
import type { ReactNode } from 'react';

/** Paints what a proposal would change, in place of the map that it is given. */
export function ProposalMarks({ children }: { children: ReactNode }): ReactNode {
  const { Paint } = useShownWorld();
  const raster = useSolving(({ comparison }) => comparison?.raster);
  return raster ? <Paint raster={raster} swatches={CHANGES} /> : children;
}

import { complain } from '@/lib/store/notices';
import { usePinResults } from '@/lib/store/analysis';
import { useScenario } from '@/lib/store/scenario';
import { findMovableDials, useSolving } from '@/lib/store/solving';
import type { MovableDial } from '@/lib/worker/tuning';
import { useEffect, useState } from 'react';

/** The dial that Compare studies and its like, such as the radius of each species in the level. */
function suggested(dials: MovableDial[], studied: string): string[] {
  const movable = dials.filter(({ idle }) => !idle).map(({ path }) => path);
  const kindOf = (path: string): string => path.replace(/^(rules\.\w+)\.\w+\./, '$1.*.');
  const alike = movable.filter((path) => kindOf(path) === kindOf(studied));
  return alike.length > 0 ? alike : movable.slice(0, 1);
}

/** The dials on offer, and the paths of those that Solve may move. */
export function useMovableDials(): { movable: MovableDial[]; chosen: string[] } {
  const [movable, setMovable] = useState<MovableDial[]>([]);
  const checked = usePinResults();
  const studied = useScenario(({ scenario }) => scenario.analysis.dial);
  const chosen = useSolving((solving) => solving.chosen);
  useEffect(() => {
    findMovableDials().then(setMovable, (error) => complain(error, 'The dials could not be listed.'));
  }, [checked]);
  return {
    movable,
    chosen: chosen?.filter((path) => movable.some((dial) => dial.path === path)) ?? suggested(movable, studied),
  };
}

import { complain } from '@/lib/store/notices';
import { usePinResults } from '@/lib/store/analysis';
import { useScenario } from '@/lib/store/scenario';
import { findMovableDials, useSolving } from '@/lib/store/solving';
import { useEffect, useState } from 'react';

/** The dial that Compare studies and its like, such as the radius of each species in the level. */
function suggested(movable: string[], studied: string): string[] {
  const kindOf = (path: string): string => path.replace(/^(rules\.\w+)\.\w+\./, '$1.*.');
  const alike = movable.filter((path) => kindOf(path) === kindOf(studied));
  return alike.length > 0 ? alike : movable.slice(0, 1);
}

/** The paths of the dials that do something in some case, and of those that Solve may move. */
export function useMovableDials(): { movable: string[]; chosen: string[] } {
  const [movable, setMovable] = useState<string[]>([]);
  const checked = usePinResults();
  const studied = useScenario(({ scenario }) => scenario.analysis.dial);
  const chosen = useSolving((solving) => solving.chosen);
  useEffect(() => {
    findMovableDials().then(setMovable, (error) => complain(error, 'The dials could not be listed.'));
  }, [checked]);
  return { movable, chosen: chosen?.filter((path) => movable.includes(path)) ?? suggested(movable, studied) };
}

import { awaited } from '@/components/ui/deferred';
import { perObject } from '@/lib/game/math/memo';
import type { Geometry } from '@/lib/game/mesh/geometry';
import { useEffect, useState } from 'react';
import { findCreases, type Creases } from './creases';

const SLICE_MS = 12;

const creasesOf = perObject(async (geometry: Geometry): Promise<Creases[]> => {
  const job = findCreases(geometry);
  for (let pause = performance.now() + SLICE_MS; ;) {
    const step = job.next();
    if (step.done) return step.value;
    if (performance.now() < pause) continue;
    await new Promise((resume) => setTimeout(resume));
    pause = performance.now() + SLICE_MS;
  }
});

/** Undefined until they are found, which goes on between frames. */
export function useCreases(geometry: Geometry): Creases[] | undefined {
  const [found, setFound] = useState<{ geometry: Geometry; creases: Creases[] }>();
  useEffect(() => {
    let wanted = true;
    void awaited(creasesOf(geometry).then((creases) => wanted && setFound({ geometry, creases })));
    return () => void (wanted = false);
  }, [geometry]);
  return found?.geometry === geometry ? found.creases : undefined;
}

import { useDownloads } from '@/components/ui/deferred';
import { useAnalysis } from '@/lib/store/analysis';
import { useResults, useResultsAreStale } from '@/lib/store/results';
import { useView } from '@/lib/store/view';
import { addAfterEffect, useThree } from '@react-three/fiber';
import { useLayoutEffect } from 'react';

/**
 * Marks the canvas `data-settled` once it shows the answer to the current scenario and has no frame left to draw,
 * and notes what that frame cost. Browser tests wait for this instead of sleeping.
 */
export function Settled({ loading }: { loading: boolean }): null {
  const get = useThree((state) => state.get);
  const analysis = useAnalysis();
  const downloading = useDownloads() > 0;
  const results = useResults();
  const waiting = analysis.status === 'working' || results.evaluation.early;
  const stale = useResultsAreStale() || waiting || loading || downloading;
  const view = useView();

  useLayoutEffect(() => {
    const { gl, invalidate } = get();
    const { dataset } = gl.domElement;
    dataset.settled = 'false';
    if (stale) return;
    invalidate();
    return addAfterEffect(() => {
      const { render, memory } = gl.info;
      const settled = get().internal.frames === 0;
      Object.assign(dataset, {
        settled,
        drawCalls: render.calls,
        geometries: memory.geometries,
        textures: memory.textures,
      });
    });
  }, [get, stale, results, analysis, view]);

  return null;
}

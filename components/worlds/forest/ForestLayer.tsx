import { memo, useMemo, type ReactNode } from 'react';
import type { Fields as FieldsAnswer } from '@/lib/analysis/exposure/outlines';
import { useAnalysis, useAnswer } from '@/lib/store/analysis';
import { useView } from '@/lib/store/view';
import { boxAt } from './pieces';
import { useForestResults } from './results';
import { Labels } from '@/components/canvas/Labels';
import { LAYER } from '@/components/canvas/layers';
import { StrokeMesh } from '@/components/canvas/StrokeMesh';
import { Actors } from './Actors';
import { Cover } from './Scenery';
import { Fields } from './Outlines';
import { Atmosphere, Ground } from './Ground';
import { forestLabels } from './labels';
import { lineStrokes, radiusStrokes, selectionStrokes, SITE_COLOURS, walkStrokes, worldStrokes } from './marks';
import { Sites } from './Sites';

const StillCover = memo(Cover);

export function ForestLayer(): ReactNode {
  const results = useForestResults((all) => all);
  const { selection, topDown, footprints, walkCells } = useView();
  const { scenario } = results;
  const { world } = scenario;
  const { rules } = results.evaluation.detail;
  const fields = useAnswer<FieldsAnswer>('fields');
  const painted = useAnalysis(({ answers }) => Object.keys(answers).some((task) => task !== 'time'));

  const strokes = useMemo(() => {
    const selected = boxAt(results.scenario, selection);
    return [
      ...worldStrokes(results.scenario),
      ...radiusStrokes(results),
      ...lineStrokes(results),
      ...(walkCells ? walkStrokes(results) : []),
      ...(selected ? selectionStrokes(selected) : []),
    ];
  }, [results, selection, walkCells]);
  const labels = useMemo(() => forestLabels(results, walkCells), [results, walkCells]);

  return (
    <>
      <Atmosphere mist={Math.max(rules.veil.amount, rules.fog.sites.length > 0 ? 0 : rules.fog.amount * 0.7)} />
      <Ground world={world} />
      <Sites world={world} sites={rules.fog.sites} amount={rules.fog.amount} colour={SITE_COLOURS.fog} />
      <Sites world={world} sites={rules.firefly.sites} amount={rules.firefly.amount} colour={SITE_COLOURS.firefly} />
      <StillCover world={world} thinCanopy={topDown || footprints || painted} footprints={footprints} />
      {fields && <Fields world={world} outlines={fields.outlines} />}
      <StrokeMesh strokes={strokes} layer={LAYER.lines} />
      <Actors results={results} />
      <Labels labels={labels} />
    </>
  );
}

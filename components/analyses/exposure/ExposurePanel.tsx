import { Controls } from '@/components/editing/Control';
import { useShownWorld } from '@/components/editing/world-view';
import { HEAT } from '@/components/ui/palette';
import { mapsPatrols } from '@/lib/analysis/exposure/patrol-posts';
import { percent } from '@/lib/analysis/wording';
import { useAnswer } from '@/lib/store/analysis';
import { useScenario } from '@/lib/store/scenario';
import type { ReactNode } from 'react';
import { Findings, Stats, Swatches } from '../parts';
import { PatrolsField } from '../PatrolsField';

export function ExposurePanel(): ReactNode {
  const { canHide } = useShownWorld();
  const heat = useAnswer('exposure');
  const outlined = useAnswer('outlines');
  const shares = (heat ?? outlined)?.shares;
  const walking = useScenario(({ scenario }) => mapsPatrols(scenario));
  return (
    <>
      {shares && (
        <Findings>
          <Stats
            of={{
              [canHide ? 'Exposed, moving' : 'Exposed']: percent(shares.moving, 1),
              ...(canHide && { 'Exposed, hiding': percent(shares.hiding, 1) }),
            }}
          />
          <p className="muted">
            Shares of the walkable ground{walking && ' that a predator sees at some point'}. Untinted ground is a blind
            spot. Point at or tap a spot to learn who sees it and why.
          </p>
          {heat && <Swatches of={HEAT} />}
        </Findings>
      )}
      <PatrolsField />
      <Controls
        under={[
          ...(walking ? [] : (['analysis.show'] as const)),
          ...(canHide && !outlined ? (['analysis.posture'] as const) : []),
          'analysis.cell',
        ]}
      />
    </>
  );
}

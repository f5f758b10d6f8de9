import { RotateCcw } from 'lucide-react';
import type { ReactNode } from 'react';
import { edit, useScenario } from '@/lib/store/scenario';
import { useView } from '@/lib/store/view';
import { dropTool, takeTool } from '@/components/editing/tools';
import { Button } from '@/components/ui/Button';
import { Section } from '@/components/ui/Section';
import { BRUSHES, brushTool, TACTICS_BRUSHES, type Brush } from './brushes';
import type { BoardScenario } from './results';
import { Field, Fields } from '@/components/editing/Control';
import { BoardGenerator, BoardSize, SaveBoardButton } from './BoardSettings';

function Brushes({ brushes }: { brushes: Brush[] }): ReactNode {
  const held = useView((view) => view.tool?.id);
  return (
    <div className="brushes" role="group" aria-label="Brushes">
      {brushes.map((brush) => (
        <button
          key={brush.label}
          type="button"
          className="button"
          aria-pressed={held === brush.label}
          onClick={() => (held === brush.label ? dropTool() : takeTool(brushTool(brush)))}
        >
          <i className="swatch" style={{ background: brush.colour }} />
          {brush.label}
        </button>
      ))}
    </div>
  );
}

export function BoardTuning(): ReactNode {
  const tactics = useScenario(({ scenario }) => (scenario as BoardScenario).rules.sight === 'tactics');
  const hexes = useScenario(({ scenario }) => (scenario as BoardScenario).world.shape === 'hex');
  return (
    <>
      <div className="block stack">
        <h2>Tuning</h2>
        <Fields
          under={['rules.sight', ...(tactics ? ['rules.range', 'player.unit'] : ['rules.radius', 'rules.budget'])]}
        />
      </div>
      <div className="block stack">
        <h2>Paint</h2>
        <Brushes brushes={tactics ? [...BRUSHES, ...TACTICS_BRUSHES] : BRUSHES} />
        {!tactics && <p className="muted small">Height matters only to hex tactics.</p>}
      </div>
      {!tactics && (
        <Section title="Costs and gaps">
          <Fields under={['rules.costs', ...(hexes ? [] : ['rules.sealDiagonals'])]} />
          <p className="muted small">Thick smoke and thick foliage cost double.</p>
        </Section>
      )}
      <Section title="Fog and walking">
        <Fields under={['rules.fog', 'rules.movement']} />
        <Button Icon={RotateCcw} label="Forget what is explored" onClick={() => edit([[['player', 'explored'], []]])} />
      </Section>
      <Section title="Generate">
        <BoardGenerator />
      </Section>
      <Section title="Board and note">
        <BoardSize />
        {!tactics && <Fields under={['world.shape', ...(hexes ? ['world.layout'] : [])]} />}
        {tactics && <SaveBoardButton />}
        <Field path="note" />
      </Section>
    </>
  );
}

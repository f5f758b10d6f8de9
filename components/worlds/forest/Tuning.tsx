import { Plus } from 'lucide-react';
import type { ReactNode } from 'react';
import type { ForestScene } from '@/lib/analysis/forest/scene';
import { SPECIES } from '@/lib/game/forest/rules';
import { valueAt } from '@/lib/scenario/fields';
import { edit, useScenario } from '@/lib/store/scenario';
import { select } from '@/lib/store/view';
import { add } from '@/components/editing/selection';
import { useKind } from '@/components/editing/world-view';
import { Button } from '@/components/ui/Button';
import { Section } from '@/components/ui/Section';
import { SITE_ADDITIONS } from './pieces';
import { Field, Fields } from '@/components/editing/Control';

const FIRST = ['rules.species.wolf.radius', 'rules.fog.amount', 'rules.veil.amount'];

const EYES = SPECIES.map((species) => `rules.species.${species}.eye`);

function Sites({ effect }: { effect: keyof typeof SITE_ADDITIONS }): ReactNode {
  const kind = useKind();
  const addition = SITE_ADDITIONS[effect];
  const sites = useScenario(({ scenario }) => valueAt(scenario, addition.list) as unknown[] | undefined) ?? [];
  return (
    <div className="row">
      <span className="muted">{sites.length === 0 ? 'No sites: it applies everywhere.' : 'Only in:'}</span>
      {sites.map((_, index) => (
        <Button key={index} label={`Site ${index + 1}`} onClick={() => select([...addition.list, index])} />
      ))}
      <Button Icon={Plus} label={addition.label} onClick={() => add(kind, addition)} />
    </div>
  );
}

function Area(): ReactNode {
  const confined = useScenario(({ scenario }) => (scenario.world as ForestScene['world']).area !== undefined);
  return (
    confined && (
      <p className="muted">
        Maps and routes keep to the imported level.{' '}
        <button type="button" className="link" onClick={() => edit([[['world', 'area'], undefined]])}>
          Use the whole map
        </button>
      </p>
    )
  );
}

function Generator(): ReactNode {
  const grown = useScenario(({ scenario }) => (scenario.world as ForestScene['world']).generate !== undefined);
  return (
    <>
      <label className="field-line">
        <span>Grow a forest</span>
        <input
          type="checkbox"
          checked={grown}
          onChange={() => edit([[['world', 'generate'], grown ? undefined : {}]])}
        />
      </label>
      {grown && <Fields under={['world.generate']} />}
    </>
  );
}

function Stillness(): ReactNode {
  const ramp = useScenario(({ scenario }) => valueAt(scenario, ['rules', 'stillness', 'ramp']) as number);
  return <Field path="player.hideTime" max={ramp} />;
}

export function ForestTuning(): ReactNode {
  return (
    <>
      <div className="block stack">
        <h2>Tuning</h2>
        <Field path={FIRST[0]} />
        <Stillness />
        <Fields under={FIRST.slice(1)} />
      </div>
      <Section title="Hiding and immunity">
        <Fields under={['player.hidden', 'rules.stillness', 'player.caveImmunity', 'player.veilOverload']} />
      </Section>
      <Section title="Heights and stance">
        <Fields under={['rules.sight', 'player.stance', 'rules.body', ...EYES]} />
      </Section>
      <Section title="Probe">
        <Fields under={['rules.probe', 'player.inCover']} />
      </Section>
      <Section title="Species and contact">
        <Fields under={['rules.species', 'rules.contactMargin']} except={[...FIRST, ...EYES]} />
      </Section>
      <Section title="Fog and mist">
        <Fields under={['rules.fog', 'rules.veil']} except={FIRST} />
        <Sites effect="fog" />
      </Section>
      <Section title="Difficulty">
        <Fields under={['rules.difficulty']} />
      </Section>
      <Section title="Time of run">
        <Fields under={['rules.run']} />
      </Section>
      <Section title="Time of day">
        <Fields under={['rules.day']} />
      </Section>
      <Section title="Fireflies">
        <Fields under={['rules.firefly']} />
        <Sites effect="firefly" />
      </Section>
      <Section title="Climbing and walking">
        <Fields under={['player.climbing', 'rules.climb', 'rules.movement']} />
      </Section>
      <Section title="Cover test">
        <Field path="rules.walk" />
        <p className="muted">
          Exact never misses a box. Sampled is Lullwood’s own walk, which sometimes sees through one.
        </p>
      </Section>
      <Section title="Map and note">
        <Fields under={['world.size', 'world.wrap']} />
        <Area />
        <Generator />
        <Field path="note" />
      </Section>
    </>
  );
}

import { Control, Controls } from '@/components/editing/Control';
import { add } from '@/components/editing/selection';
import { useWorld } from '@/components/editing/world-view';
import { Button } from '@/components/ui/Button';
import { Section } from '@/components/ui/Section';
import { parsePath } from '@/lib/analysis/change';
import type { ForestScene } from '@/lib/analysis/forest/scene';
import { SPECIES } from '@/lib/game/forest/rules';
import type { ScenarioPath } from '@/lib/scenario/common';
import { change } from '@/lib/scenario/edit';
import { valueAt } from '@/lib/scenario/fields';
import { edit, useScenario } from '@/lib/store/scenario';
import { select } from '@/lib/store/view';
import { Plus } from 'lucide-react';
import type { ReactNode } from 'react';
import { SITE_ADDITIONS } from './pieces';

const FIRST: ScenarioPath[] = ['rules.species.wolf.radius', 'player.hideTime', 'rules.fog.amount', 'rules.veil.amount'];

const EYES = SPECIES.map((species) => `rules.species.${species}.eye` as const);

function Sites({ effect }: { effect: keyof typeof SITE_ADDITIONS }): ReactNode {
  const worldView = useWorld();
  const addition = SITE_ADDITIONS[effect];
  const list = parsePath(addition.list);
  const sites = useScenario(({ scenario }) => valueAt(scenario, list) as unknown[] | undefined) ?? [];
  return (
    <div className="row">
      <span className="muted">{sites.length === 0 ? 'No sites: it applies everywhere.' : 'Only in:'}</span>
      {sites.map((_, index) => (
        <Button key={index} label={`Site ${index + 1}`} onClick={() => select([...list, index])} />
      ))}
      <Button Icon={Plus} label={addition.label} onClick={() => add(worldView, addition)} />
    </div>
  );
}

function Area(): ReactNode {
  const confined = useScenario(({ scenario }) => (scenario.world as ForestScene['world']).area !== undefined);
  return (
    confined && (
      <p className="muted">
        Maps and routes keep to the imported level.{' '}
        <button type="button" className="link" onClick={() => edit([change('world.area', undefined)])}>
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
          onChange={() => edit([change('world.generate', grown ? undefined : {})])}
        />
      </label>
      {grown && <Controls under={['world.generate']} />}
    </>
  );
}

function FirstDials(): ReactNode {
  const ramp = useScenario(({ scenario }) => valueAt(scenario, ['rules', 'stillness', 'ramp']) as number);
  return <Controls under={FIRST} maxima={{ hideTime: ramp }} />;
}

export function ForestTuning(): ReactNode {
  return (
    <>
      <div className="block stack">
        <h2>Tuning</h2>
        <FirstDials />
      </div>
      <Section title="Hiding and immunity">
        <Controls under={['player.hidden', 'rules.stillness', 'player.caveImmunity', 'player.veilOverload']} />
      </Section>
      <Section title="Heights and stance">
        <Controls under={['rules.sight', 'player.stance', 'rules.body', ...EYES]} />
      </Section>
      <Section title="Probe">
        <Controls under={['rules.probe', 'player.inCover']} />
      </Section>
      <Section title="Species and contact">
        <Controls under={['rules.species', 'rules.contactMargin']} except={[...FIRST, ...EYES]} />
      </Section>
      <Section title="Fog and mist">
        <Controls under={['rules.fog', 'rules.veil']} except={FIRST} />
        <Sites effect="fog" />
      </Section>
      <Section title="Difficulty">
        <Controls under={['rules.difficulty']} />
      </Section>
      <Section title="Time of run">
        <Controls under={['rules.run']} />
      </Section>
      <Section title="Time of day">
        <Controls under={['rules.day']} />
      </Section>
      <Section title="Fireflies">
        <Controls under={['rules.firefly']} />
        <Sites effect="firefly" />
      </Section>
      <Section title="Climbing and walking">
        <Controls under={['player.climbing', 'rules.climb', 'rules.movement']} />
      </Section>
      <Section title="Cover test">
        <Control path="rules.walk" />
      </Section>
      <Section title="Map and note">
        <Controls under={['world.size', 'world.wrap']} />
        <Area />
        <Generator />
        <Control path="note" />
      </Section>
    </>
  );
}

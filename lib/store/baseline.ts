import { checkScene } from '../scenario/schemas';
import { complain } from './notices';
import { currentScenario, replaceScenario } from './scenario';

/** Both sides share their parts, so keeping a large world as A costs nothing. */
export function keepBaseline(): void {
  const { world, rules, predators, player } = currentScenario();
  replaceScenario({ ...currentScenario(), baseline: { world, rules, predators, player } });
}

export function restoreBaseline(): void {
  const scenario = { ...currentScenario(), ...currentScenario().baseline };
  try {
    checkScene(scenario);
  } catch (error) {
    return complain(error, 'Something added since does not fit A.');
  }
  replaceScenario(scenario);
}

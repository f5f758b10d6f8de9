// The canvas may show a variant of the scenario, such as one pin under one condition. Nothing of it is saved.
import type { Scenario } from '../scenario/common';
import { currentScenario } from './scenario';
import { useView } from './view';

export function shownScenario(): Scenario {
  return useView.getState().variant?.(currentScenario()) ?? currentScenario();
}

import type { SceneOf, WorldKind } from '../../analysis/engines';
import type { Scenario } from '../../scenario/common';
import type { Plan } from './plan';

const PLANS: { [Kind in WorldKind]: () => Promise<(scene: SceneOf<Kind>) => Plan> } = {
  forest: async () => (await import('./forest/plan')).forestPlan,
  board: async () => (await import('./board/plan')).boardPlan,
  mesh: async () => (await import('./mesh/plan')).meshPlan,
};

export async function planOf(scenario: Scenario): Promise<Plan> {
  return (await PLANS[scenario.world.kind]())(scenario as never);
}

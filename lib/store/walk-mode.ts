import type { Stride, WalkMemory } from '../analysis/engine';
import { complain, tell } from './notices';
import { holdForVerdicts, verdictWorker } from './results';
import { currentScenario, edit } from './scenario';

/** Takes each moment of walk mode through the rules, until the moments end. The whole walk is one undo step. */
export async function walk(moments: AsyncIterable<Stride>): Promise<void> {
  const gesture = Symbol();
  let memory: WalkMemory | undefined;
  try {
    for await (const stride of moments) {
      const scenario = currentScenario();
      const step = await verdictWorker.ask((api, pack) => api.walk(pack(scenario), stride, memory));
      if (step.refusal) tell(step.refusal);
      // An edit that landed meanwhile wins.
      const { player, world } = currentScenario();
      if (
        player.x !== scenario.player.x ||
        player.z !== scenario.player.z ||
        player.hideTime !== scenario.player.hideTime ||
        world !== scenario.world
      )
        continue;
      memory = step.memory;
      holdForVerdicts(memory?.held);
      edit(step.changes, gesture);
    }
  } catch (error) {
    complain(error);
  }
  holdForVerdicts(undefined);
}

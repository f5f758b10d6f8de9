import type { Stride, StrideMemory } from '../analysis/engine';
import { complain, tell } from './notices';
import { judgeFromRead, verdictWorker } from './results';
import { currentScenario, edit } from './scenario';

/** Takes each moment of walk mode through the rules, until the moments end. The whole walk is one undo step. */
export async function runWalkMode(moments: AsyncIterable<Stride>): Promise<void> {
  const gesture = Symbol();
  let memory: StrideMemory | undefined;
  try {
    for await (const stride of moments) {
      const scenario = currentScenario();
      const step = await verdictWorker.ask((api, pack) => api.stride(pack(scenario), stride, memory));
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
      judgeFromRead(memory?.lastRead);
      edit(step.changes, gesture);
    }
  } catch (error) {
    complain(error);
  }
  judgeFromRead(undefined);
}

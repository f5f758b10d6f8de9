import type { Stride, StrideMemory } from '../analysis/engine';
import { complain, tell } from './notices';
import { judgeFromRead, verdictWorker } from './results';
import { adjust, currentScenario, edit } from './scenario';
import { useView } from './view';

/** Takes each moment of walk mode through the rules, until the moments end. The whole walk is one undo step. */
export async function runWalkMode(moments: AsyncIterable<Stride>): Promise<void> {
  const gesture = Symbol();
  let memory: StrideMemory | undefined;
  let stepBegun = false;
  let { historySteps } = useView.getState();
  const rewound = (): boolean => useView.getState().historySteps !== historySteps;
  try {
    for await (const stride of moments) {
      const idle = stride.dx === 0 && stride.dz === 0 && !stride.toggleHide;
      if (rewound()) {
        // What Undo brought back stands until the player is moved again.
        memory = undefined;
        judgeFromRead(undefined);
        if (idle) continue;
        ({ historySteps } = useView.getState());
      }
      const scenario = currentScenario();
      const step = await verdictWorker.ask((api, pack) => api.stride(pack(scenario), stride, memory));
      if (step.refusal) tell(step.refusal);
      // An edit that landed meanwhile wins.
      const { player, world } = currentScenario();
      if (
        rewound() ||
        player.x !== scenario.player.x ||
        player.y !== scenario.player.y ||
        player.z !== scenario.player.z ||
        player.hideTime !== scenario.player.hideTime ||
        world !== scenario.world
      )
        continue;
      memory = step.memory;
      judgeFromRead(memory?.lastRead);
      if (step.changes.length === 0) continue;
      // Time passing in hiding must not bury a dial's undo step under one of its own.
      if (idle && stepBegun) adjust(step.changes);
      else stepBegun = edit(step.changes, gesture);
    }
  } catch (error) {
    complain(error);
  }
  judgeFromRead(undefined);
}

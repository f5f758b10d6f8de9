import type { Point } from '../game/point';
import { complain, tell } from './notices';
import { verdictWorker } from './results';
import { currentScenario, edit, type Gesture } from './scenario';

/** Takes one moment of walk mode through the rules. */
export async function stride(direction: Point, seconds: number, toggleHide: boolean, gesture: Gesture): Promise<void> {
  const scenario = currentScenario();
  try {
    const { changes, refusal } = await verdictWorker.ask((api, pack) =>
      api.walk(pack(scenario), { dx: direction.x, dz: direction.z, seconds, toggleHide }),
    );
    if (refusal) tell(refusal);
    // An edit that landed meanwhile wins.
    if (currentScenario().player === scenario.player) edit(changes, gesture);
  } catch (error) {
    complain(error);
  }
}

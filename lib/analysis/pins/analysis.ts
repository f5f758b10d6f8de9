import { task, wholeScene, type Analysis } from '../analysis';
import { heatMap } from '../exposure/analysis';

export const pins = { followsPatrols: true, followsPosture: true, tasks: { exposure: heatMap } } satisfies Analysis;

/** Asked whatever view is on show, for the tab's badge. */
export const pinsCheck = task(
  (scene) =>
    scene.pins.length > 0 ? { ...wholeScene(scene), pins: scene.pins, conditions: scene.conditions } : undefined,
  async ({ pins }) => (await import('./pins')).loadPinCheck(pins),
);

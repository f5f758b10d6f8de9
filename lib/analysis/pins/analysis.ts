import { type Analysis } from '../analysis';
import { heatMap } from '../exposure/analysis';

export const pins = { followsPatrols: true, tasks: { exposure: heatMap } } satisfies Analysis;

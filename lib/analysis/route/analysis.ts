import { task, wholeScene, type Analysis } from '../analysis';

export const route = {
  followsPatrols: true,
  tasks: { route: task(wholeScene, async () => (await import('./safest-route')).safestRoute) },
} satisfies Analysis;

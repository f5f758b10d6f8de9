import { describe, expect, it, vi } from 'vitest';
import { BLOCKER, perceive } from './evaluator';
import { squarePaths } from './square';
import { tilingOf } from './tilings';

const ORIGIN = { x: 0, z: 0 };

describe.each(['square', 'hex'])('along a row of %s cells', (shape) => {
  const { paths } = tilingOf(shape, 'odd-r');
  const look = (costs, budget, tests = {}) =>
    perceive(ORIGIN, { x: costs.length - 1, z: 0 }, { paths, cost: ({ x }) => costs[x], budget, ...tests });
  const no = () => false;

  it('stops at the first stage that fails, and builds no path before the third', () => {
    const built = vi.fn(paths);
    expect(look([0, 0], 0, { candidate: no, cone: no, paths: built })).toMatchObject({
      failure: 'candidate-rejected',
      path: [],
    });
    expect(look([0, 0], 0, { cone: no, pathTest: no, paths: built })).toMatchObject({
      failure: 'outside-cone',
      path: [],
    });
    expect(built).not.toHaveBeenCalled();
    expect(look([0, 9], 0, { pathTest: no })).toMatchObject({ visible: false, failure: 'path-rejected', spent: 0 });
    expect(look([0, BLOCKER, 9], 1)).toMatchObject({ failure: 'blocked', stoppedAt: 1, costs: [0] });
    expect(look([0, 2, BLOCKER, 0], 1)).toMatchObject({
      failure: 'budget-exhausted',
      stoppedAt: 1,
      costs: [0, 2],
      spent: 2,
    });
  });

  it('charges the target but not the origin', () => {
    expect(look([2, 0], 1).visible).toBe(true);
    expect(look([0, 2], 1).visible).toBe(false);
    expect(look([BLOCKER], 0)).toEqual({ visible: true, path: [ORIGIN], spent: 0, costs: [0] });
  });

  it('sees a blocker that is the target, at no charge', () => {
    expect(look([0, 2, BLOCKER], 2)).toMatchObject({ visible: true, spent: 2, costs: [0, 2, 0] });
  });

  it('allows exactly the budget, in decimals too', () => {
    expect(look([0, 0.1, 0.1, 0.1], 0.3).visible).toBe(true);
    expect(look([0, 0.1, 0.1, 0.1001], 0.3).visible).toBe(false);
    expect(look([0, Infinity], 1e300).failure).toBe('budget-exhausted');
  });

  it.each([-1, NaN])('refuses a cost or budget of %d', (bad) => {
    expect(() => look([0, bad], 5)).toThrow('cell (1, 0)');
    expect(() => look([0, 0], bad)).toThrow('budget');
  });
});

describe('where two paths tie', () => {
  const look = (costs, budget) =>
    perceive(ORIGIN, { x: 2, z: 1 }, { paths: squarePaths, cost: ({ x, z }) => costs[`${x},${z}`] ?? 0, budget });

  it.each([
    [0, 1],
    [1, 0],
  ])('prefers row %i when it is cheaper, visible or gets further', (better, worse) => {
    for (const [costs, visible] of [
      [{ [`1,${better}`]: 1, [`1,${worse}`]: 2 }, true],
      [{ [`1,${better}`]: 3, [`1,${worse}`]: BLOCKER }, true],
      [{ [`1,${worse}`]: BLOCKER, '2,1': 9 }, false],
    ]) {
      const result = look(costs, 5);
      expect([result.visible, result.path[1].z, result.other[1].z]).toEqual([visible, better, worse]);
    }
  });
});

import { PNG } from 'pngjs';
import { guardedLevel } from '../bench/guarded-level';
import { expect, test } from './lab';

async function groundAt(lab, { x, y }) {
  const { data } = PNG.sync.read(await lab.page.screenshot({ clip: { x, y, width: 1, height: 1 } }));
  return { warm: data[0] > data[1], brightness: data[1] };
}

test('a field is filled as far as the guard sees: up to a wall, and in the dark only where a lamp shines', async ({
  lab,
}) => {
  const look = async (world, ambient) => {
    await lab.page.goto('about:blank');
    await lab.open({
      version: 1,
      world: { kind: 'forest', size: 60, ...world },
      rules: { light: { ambient } },
      predators: [{ species: 'guard', name: 'Sentry', x: -8, z: 0, facing: 90 }],
      player: { x: 8, z: 0 },
    });
    const [guard, player] = [await lab.pixelOf('Sentry'), await lab.pixelOf('Player')];
    const unit = (player.x - guard.x) / 16;
    return groundAt(lab, { x: guard.x + 12 * unit, y: guard.y + 2.5 * unit });
  };
  const lights = [{ x: 4, z: 1, radius: 9 }];
  const boxes = [{ kind: 'wall', x: 0, z: 0, hx: 0.2, hz: 8 }];
  expect((await look({}, 1)).warm).toBe(true);
  expect((await look({ lights }, 0)).warm).toBe(true);
  const [dark, litBehindWall] = [await look({}, 0), await look({ lights, boxes }, 0)];
  expect([dark.warm, litBehindWall.warm]).toEqual([false, false]);
  expect(litBehindWall.brightness).toBeGreaterThan(dark.brightness + 30);
});

test('30 guards, 30 lamps and 2,000 boxes take under 100 draw calls', async ({ lab }) => {
  await lab.open(guardedLevel());
  const { drawCalls } = await lab.stats();
  console.log(`The guarded level takes ${drawCalls} draw calls.`);
  expect(drawCalls).toBeLessThan(100);
});

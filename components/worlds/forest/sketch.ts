import type { Sketch } from '@/components/editing/world-view';
import { brief, counted } from '@/lib/analysis/wording';
import { BOX_KINDS, cornersOf, cornersOfAll, type Box } from '@/lib/game/forest/cover';
import type { ForestWorld } from '@/lib/game/forest/forest';
import { boundsOf } from '@/lib/game/math/point';

export const BOX_COLOURS = {
  rock: '#8793a1',
  log: '#b9803f',
  bramble: '#5d8a45',
  tree: '#3f8368',
  wall: '#cdd3dc',
  fence: '#7fb2c9',
  door: '#b9803f',
};

/** In pixels. A box with less reach than this shows no shape, and a dot is far quicker to draw. */
const SPECK = 2;
const BOXES_A_FRAME = 10_000;

function drawBox(pen: CanvasRenderingContext2D, box: Box, pixel: number): void {
  if (box.hx + box.hz < SPECK * pixel) {
    const side = box.hx + box.hz + pixel / 2;
    return pen.fillRect(box.x - side / 2, box.z - side / 2, side, side);
  }
  pen.beginPath();
  for (const { x, z } of cornersOf(box)) pen.lineTo(x, z);
  pen.closePath();
  pen.fill();
  pen.stroke();
}

export function sketchForest({ boxes }: ForestWorld): Sketch {
  const { low, high } = boundsOf(cornersOfAll(boxes));
  return {
    summary:
      counted(boxes.length, 'box', 'boxes') +
      (boxes.length > 0 ? ` over ${brief(high.x - low.x, 1)} × ${brief(high.z - low.z, 1)} units` : ''),
    corners: boxes.length > 0 ? [low, high, { x: low.x, z: high.z }, { x: high.x, z: low.z }] : [],
    *draw(pen, pixel) {
      // The stroke keeps the thinnest wall in sight.
      pen.lineWidth = pixel;
      let drawn = 0;
      for (const kind of BOX_KINDS) {
        pen.fillStyle = pen.strokeStyle = BOX_COLOURS[kind];
        for (const box of boxes.filter((box) => box.kind === kind)) {
          drawBox(pen, box, pixel);
          if (++drawn % BOXES_A_FRAME === 0) yield;
        }
      }
    },
  };
}

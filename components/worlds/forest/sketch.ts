import type { Sketch } from '@/components/editing/world-view';
import { brief, counted } from '@/lib/analysis/wording';
import { cornersOf } from '@/lib/game/forest/cover';
import type { ForestWorld } from '@/lib/game/forest/forest';
import { boundsOf } from '@/lib/game/math/point';

const COLOURS = {
  rock: '#8793a1',
  log: '#b9803f',
  bramble: '#5d8a45',
  tree: '#3f8368',
  wall: '#cdd3dc',
  fence: '#7fb2c9',
  door: '#b9803f',
};

export function sketchForest({ boxes }: ForestWorld): Sketch {
  const outlines = boxes.map(cornersOf);
  const { low, high } = boundsOf(outlines.flat());
  return {
    summary:
      counted(boxes.length, 'box', 'boxes') +
      (boxes.length > 0 ? ` over ${brief(high.x - low.x, 1)} × ${brief(high.z - low.z, 1)} units` : ''),
    corners: boxes.length > 0 ? [low, high, { x: low.x, z: high.z }, { x: high.x, z: low.z }] : [],
    draw(pen, pixel) {
      // The stroke keeps the thinnest wall in sight.
      pen.lineWidth = pixel;
      boxes.forEach(({ kind }, index) => {
        pen.fillStyle = pen.strokeStyle = COLOURS[kind];
        pen.beginPath();
        for (const { x, z } of outlines[index]) pen.lineTo(x, z);
        pen.closePath();
        pen.fill();
        pen.stroke();
      });
    },
  };
}

// The view between the panels as a PNG, with its labels and a legend underneath.
import { useAnalysis } from '@/lib/store/analysis';
import { useResults } from '@/lib/store/results';
import { viewpoint } from '../canvas/viewpoint';
import type { Kind } from '../kinds';
import { INK, RESULTS } from '../palette';
import { viewOf } from '../views';

type Pen = CanvasRenderingContext2D;

/** The picture's pixels for each of the page's. */
const DENSITY = 2;
const MARGIN = 16;
const LINE = 22;
const MARK = 24;
const font = (size: number, weight = 450): string => `${weight} ${size}px 'Inter Variable', system-ui, sans-serif`;

interface Key {
  word: string;
  /** Draws its mark from the origin rightward. */
  draw(pen: Pen): void;
}

function keysOf(kind: Kind): Key[] {
  const results = useResults.getState();
  const lines = kind.reasons(results.scenario).map((reason): Key => {
    const { word, colour, dash = [] } = RESULTS[reason];
    const draw = (pen: Pen): void => {
      Object.assign(pen, { strokeStyle: colour, lineWidth: 3, lineCap: 'round' });
      pen.setLineDash(dash.map((pixels) => pixels * 0.65));
      pen.stroke(new Path2D(`M2 0H${MARK - 2}${reason === 'blocked' ? 'm0-4v8' : ''}`));
    };
    return { word, draw };
  });
  const swatches = [...(viewOf(kind, results.scenario).swatches?.() ?? []), ...kind.tints(results)];
  const tints = swatches.map(({ word, colour }): Key => ({
    word,
    draw(pen) {
      for (pen.fillStyle of [INK.ground, colour]) pen.fillRect(4, -6, MARK - 6, 12);
    },
  }));
  return [...lines, ...tints];
}

/** Left to right, starting a new line where one is full. */
function laidOut(pen: Pen, keys: Key[], width: number): (Key & { x: number; line: number })[] {
  pen.font = font(12);
  let [x, line] = [MARGIN, 0];
  return keys.map((key) => {
    const room = MARK + 5 + pen.measureText(key.word).width;
    if (x > MARGIN && x + room > width - MARGIN) [x, line] = [MARGIN, line + 1];
    const placed = { ...key, x, line };
    x += room + 14;
    return placed;
  });
}

function drawLabels(pen: Pen): void {
  pen.font = font(11.5, 550);
  for (const label of document.querySelectorAll<HTMLElement>('.map-label')) {
    if (label.style.visibility === 'hidden') continue;
    const { x, y, width, height } = label.getBoundingClientRect();
    pen.fillStyle = `${INK.night}e0`;
    pen.beginPath();
    pen.roundRect(x, y, width, height, height / 2);
    pen.fill();
    pen.fillStyle = label.style.color;
    pen.fillText(label.textContent ?? '', x + 7, y + height / 2 + 0.5, width - 12);
  }
}

export async function takePicture(kind: Kind): Promise<Blob> {
  if (!viewpoint.capture) throw new Error('This browser is not drawing the scene.');
  if (useAnalysis.getState().status === 'working')
    throw new Error('The analysis is still running. Try again when it is done.');
  const { scenario } = useResults.getState();
  const stage = (document.querySelector('.stage') as Element).getBoundingClientRect();
  const canvas = document.createElement('canvas');
  const pen = canvas.getContext('2d') as Pen;
  const keys = laidOut(pen, keysOf(kind), stage.width);
  const band = (keys[keys.length - 1].line + 2) * LINE + MARGIN * 1.5;
  Object.assign(canvas, { width: stage.width * DENSITY, height: (stage.height + band) * DENSITY });
  pen.textBaseline = 'middle';

  pen.setTransform(DENSITY, 0, 0, DENSITY, -stage.left * DENSITY, -stage.top * DENSITY);
  viewpoint.capture(DENSITY, (frame) => pen.drawImage(frame, 0, 0, innerWidth, innerHeight));
  drawLabels(pen);

  pen.setTransform(DENSITY, 0, 0, DENSITY, 0, stage.height * DENSITY);
  pen.fillStyle = INK.night;
  pen.fillRect(0, 0, stage.width, band);
  Object.assign(pen, { fillStyle: INK.moon, font: font(14, 650) });
  pen.fillText(`${scenario.name} · ${viewOf(kind, scenario).label}`, MARGIN, LINE, stage.width - 2 * MARGIN);
  Object.assign(pen, { fillStyle: INK.text, font: font(12) });
  for (const { word, draw, x, line } of keys) {
    pen.save();
    pen.translate(x, (line + 2) * LINE + 2);
    pen.fillText(word, MARK + 5, 0);
    draw(pen);
    pen.restore();
  }
  return new Promise((resolve, reject) =>
    canvas.toBlob((blob) => (blob ? resolve(blob) : reject(new Error('It is too large.')))),
  );
}

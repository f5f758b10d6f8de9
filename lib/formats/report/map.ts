// The level from above, with its legend.
import { Base64 } from 'js-base64';
import { patrolStops } from '../../analysis/time/schedule';
import { percent } from '../../analysis/wording';
import type { Point } from '../../game/math/point';
import type { Scenario } from '../../scenario/common';
import type { Findings } from './findings';
import { markup, type Markup } from './markup';
import { lineThrough, short, type Plan } from './plan';
import { scaleBar, viewOf } from './view';

/** The map's longer side, in the pixels that marks are measured in. */
const ACROSS = 600;
const MOST_NAMED = 24;
const PNG_START = 0x89;

const FIELDS = {
  standing: { label: 'Seen from where they start', opacity: 0.38 },
  walking: { label: 'Seen at some time on patrol', opacity: 0.17 },
};
const FIELD_COLOUR = '#f0682a';

const SYMBOLS = {
  Predator: markup`<circle r="5.5" fill="#b5330f" stroke="#fff" stroke-width="1.5"/>`,
  Player: markup`<circle r="5" fill="#fff" stroke="#14539a" stroke-width="3"/>`,
  Goal: markup`<path d="M0-9 2.6-3 9-2.8 4.2 1.6 5.6 8 0 4.5-5.6 8-4.2 1.6-9-2.8-2.6-3z" fill="#14539a" stroke="#fff"/>`,
  'Pin that holds': markup`<circle r="9.5" fill="#0b6e63" stroke="#fff" stroke-width="2"/>`,
  'Broken pin': markup`<path d="M0-11 11 0 0 11-11 0z" fill="#b5330f" stroke="#fff"/>`,
};

const LINES = {
  Patrol: { colour: '#b5330f', width: 1.5, dashes: [5, 3] },
  'Pinned way': { colour: '#0b6e63', width: 2, dashes: [0.1, 4] },
  'Sneak’s run': { colour: '#14539a', width: 2.5, dashes: [] },
};

type Mark = { place: Point; name?: string; number?: number };

function stroked(label: keyof typeof LINES, path: string, pixel: number): Markup {
  const { colour, width, dashes } = LINES[label];
  return markup`<path d="${path}" fill="none" stroke="${colour}" stroke-width="${width * pixel}" stroke-dasharray="${dashes.map((dash) => dash * pixel).join(' ') || 'none'}" stroke-linecap="round" stroke-linejoin="round"/>`;
}

const key = (label: string, shape: Markup): Markup =>
  markup`<li><svg viewBox="-12 -12 24 24" aria-hidden="true">${shape}</svg>${label}</li>`;
const swatch = (colour: string, opacity = 1): Markup =>
  markup`<rect x="-9" y="-9" width="18" height="18" rx="3" fill="${colour}" opacity="${opacity}"/>`;
const inUse = <Label extends string, Item>(table: Record<Label, Item[]>): [Label, Item[]][] =>
  (Object.entries(table) as [Label, Item[]][]).filter(([, items]) => items.length > 0);

function pictureOf({ picture }: Scenario, bytes?: Uint8Array): Markup | undefined {
  if (!picture || !bytes) return undefined;
  const { x, z, hx, hz, opacity, pixelated } = picture;
  const data = `data:image/${bytes[0] === PNG_START ? 'png' : 'jpeg'};base64,${Base64.fromUint8Array(bytes)}`;
  return markup`<image x="${x - hx}" y="${z - hz}" width="${2 * hx}" height="${2 * hz}" opacity="${opacity}" preserveAspectRatio="none" style="image-rendering:${pixelated ? 'pixelated' : 'auto'}" href="${data}"/>`;
}

export function mapOf(scenario: Scenario, plan: Plan, findings: Findings, pictureBytes?: Uint8Array): Markup {
  const { predators, player, analysis } = scenario;
  const { pins, fields, run, sightlines } = findings;
  const pinMarks = (holds: boolean): Mark[] =>
    pins.flatMap((result, index) => (result.holds === holds ? { place: result.pin, number: index + 1 } : []));
  const goals = [analysis.goal, ...pins.map(({ pin }) => pin.sneak?.goal)].filter((goal) => goal !== undefined);
  const marks = inUse<keyof typeof SYMBOLS, Mark>({
    Predator: predators.map((place, index) => ({
      place,
      name: predators.length <= MOST_NAMED ? sightlines[index].name : undefined,
    })),
    Goal: goals.map((place) => ({ place })),
    Player: [{ place: player }],
    'Pin that holds': pinMarks(true),
    'Broken pin': pinMarks(false),
  });
  const ways = inUse<keyof typeof LINES, Point[]>({
    Patrol: predators
      .filter(({ patrol }) => patrol.length > 0)
      .map((one) => [one, ...(one.repeat === 'reverse' ? one.patrol : patrolStops(one))]),
    'Pinned way': pins.filter(({ pin }) => pin.path.length > 0).map(({ pin }) => [pin, ...pin.path]),
    'Sneak’s run': run?.possible ? [[player, ...run.route]] : [],
  });
  const places = [
    ...marks.flatMap(([, all]) => all.map(({ place }) => place)),
    ...ways.flatMap(([, all]) => all.flat()),
  ];
  const view = viewOf(plan, places.map(plan.at), fields);
  const { low, high } = view;
  const [width, height] = [high.x - low.x, high.z - low.z];
  const pixel = Math.max(width, height) / ACROSS;

  const picture = pictureOf(scenario, pictureBytes);
  const layers = plan.layers(view);
  const drawn = fields.map((field) => ({
    ...field,
    ...FIELDS[field.patrols],
    ...plan.cells(field.ground, (cell) => field.counts[cell] > 0 && field.ground.walkable[cell] > 0),
  }));
  const terrain = (underfoot: boolean): Markup[] =>
    layers
      .filter((layer) => Boolean(layer.underfoot) === underfoot)
      .map(
        ({ colour, shapes }) =>
          markup`<g class="solid" fill="${colour}" stroke="${colour}" opacity="${picture ? 0.45 : 1}">${shapes}</g>`,
      );
  const pathOf = (way: Point[]): string =>
    way
      .slice(1)
      .flatMap((to, leg) => plan.walk(way[leg], to).map(lineThrough))
      .join('');
  const marked = (symbol: Markup, { place, name, number }: Mark): Markup => {
    const { x, z } = plan.at(place);
    const side = x > low.x + 0.8 * width ? -1 : 1;
    return markup`<g transform="translate(${short(x)} ${short(z)}) scale(${pixel})">${symbol}${number !== undefined && markup`<text class="number" y="3.5">${number}</text>`}${name !== undefined && markup`<text class="name" x="${9 * side}" y="-6" text-anchor="${side < 0 ? 'end' : 'start'}">${name}</text>`}</g>`;
  };
  const frame = markup`x="${low.x}" y="${low.z}" width="${width}" height="${height}"`;
  const notes = [
    'Fields show where a moving player is seen, as tuned, judged at the centre of each cell.',
    (width < plan.high.x - plan.low.x || height < plan.high.z - plan.low.z) &&
      'The map shows the part of the level that is in play.',
    [...layers, ...drawn].some(({ merged }) => merged) &&
      'Fine detail is merged, so things and fields look a little larger than they are.',
    scenario.picture && !picture && 'The level’s picture did not come with the scenario.',
  ];
  return markup`<figure>
<svg class="map" role="img" aria-label="The level from above" viewBox="${[low.x - 12 * pixel, low.z - 12 * pixel, width + 24 * pixel, height + 38 * pixel].join(' ')}">
<clipPath id="view"><rect ${frame}/></clipPath>
<g clip-path="url(#view)"><rect ${frame} fill="#f2f5f4"/>${picture}${terrain(true)}
${plan.grid && markup`<g fill="none" stroke="#1b2430" opacity=".13" stroke-width="${0.6 * pixel}">${plan.grid}</g>`}
${drawn.map(({ patrols, opacity, shapes }) => markup`<g id="seen-${patrols}" fill="${FIELD_COLOUR}" opacity="${opacity}">${shapes}</g>`)}
${terrain(false)}${ways.map(([label, all]) => stroked(label, all.map(pathOf).join(''), pixel))}</g>
${marks.map(([label, all]) => all.map((mark) => marked(SYMBOLS[label], mark)))}${scaleBar(plan, view, pixel)}
</svg>
<figcaption><ul>
${marks.map(([label]) => key(label, SYMBOLS[label]))}${ways.map(([label]) => key(label, stroked(label, 'M-10 0h20', 1)))}
${drawn.map(({ label, opacity, share }) => key(`${label}: ${percent(share, 1)} of walkable ground`, swatch(FIELD_COLOUR, opacity)))}
${layers.map(({ label, colour }) => key(label, swatch(colour)))}
</ul><p>${notes.filter(Boolean).join(' ')}</p></figcaption>
</figure>`;
}

import { expect, test } from 'vitest';
import { file, imported, sampleText } from '../../../testing/levels';
import { readSource } from '../../read';

const CLEAN = sampleText('yard.csv');
const YARD = [
  { kind: 'rock', x: 5, z: 0, hx: 1, hz: 1.25, ry: 0 },
  { kind: 'log', x: -9.5, z: 3, hx: 2.4, hz: 0.35, ry: 0.5 },
  { kind: 'wall', x: 0, z: 12.75, hx: 6, hz: 0.2, ry: -1.5 },
];
const boxesOf = async (content, name = 'yard.csv', choices = {}) =>
  (await imported(file(name, content), choices)).scenario.world.boxes;
const european = CLEAN.replaceAll(',', ';').replaceAll('.', ',');

test.each([
  ['as it is', CLEAN],
  ['with a byte-order mark and CRLF', `\uFEFF${CLEAN.replaceAll('\n', '\r\n')}`],
  ['with semicolons and decimal commas', european],
  ['with three decimals after a comma', european.replace('1,25', '1,250')],
  ['with quoted decimal commas', CLEAN.replace(/-?\d+\.\d+/g, (number) => `"${number.replace('.', ',')}"`)],
  ['with tabs', CLEAN.replaceAll(',', '\t')],
  ['in capitals, with spaces', CLEAN.toUpperCase().replaceAll(',', ' , ')],
  ['with blank rows', CLEAN.replaceAll('\n', '\n\n,,,,,\n')],
  ['under a title', `Yard, east side; draft 2\n\nsep=;\n${european}`],
  ['with an empty first and last column', CLEAN.replace(/^.+$/gm, ',$&,')],
  ['with its header repeated, and a comment', CLEAN.replace('log', `# more\n${CLEAN.split('\n')[0]}\nlog`)],
  ['with a total', `${CLEAN}Total,-4.5,15.75,9.4,1.8,-1\n`],
  ['in a code fence', `\`\`\`csv\n${CLEAN}\`\`\`\n`],
  ['as JSON', YARD],
  ['as JSON under a key', { name: 'Yard', boxes: YARD }],
])('a list %s gives the same boxes', async (_, content) => expect(await boxesOf(content)).toEqual(YARD));

test('an engine’s positions, sizes and angles give footprints and heights', async () => {
  const { scenario, notes } = await imported(file('yard.json'));
  expect(scenario.world.boxes).toEqual([
    { kind: 'wall', x: 5, z: 0, hx: 1, hz: 1.5, ry: expect.closeTo(Math.PI / 6, 9), top: 1 },
    { kind: 'wall', x: -4, z: 9, hx: 3, hz: 0.25, ry: 0, bottom: 2, top: 2.5 },
  ]);
  expect(scenario.rules.sight).toBe('heights');
  expect(notes).toContainEqual(expect.stringContaining('"rotation.y" was read as degrees'));
});

test('a quaternion turns a box', async () => {
  const [box] = await boxesOf(
    [{ position: [1, 0, 2], size: [2, 2, 2], rotation: [0, Math.sin(0.2), 0, Math.cos(0.2)] }],
    'a.json',
  );
  expect(box).toMatchObject({ x: 1, z: 2, ry: expect.closeTo(0.4, 9) });
});

test('a list with z up is recognised, and scaled from centimetres', async () => {
  const text =
    'Location X,Location Y,Location Z,Extent X,Extent Y,Extent Z,Yaw (deg)\n100,-900,50,100,20,50,90\n700,800,50,50,50,50,0';
  expect(readSource([file('a.csv', text)]).levels[0].frame).toEqual({ from: 'unreal', scale: 0.01 });
  const [box] = await boxesOf(text, 'a.csv', { scale: 0.01 });
  expect(box).toEqual({ kind: 'wall', x: 1, z: -9, hx: 1, hz: 0.2, ry: expect.closeTo(-Math.PI / 2, 9), top: 1 });
});

test('floors and ceilings do not block, and a guard keeps its facing', async () => {
  const thing = (name, y, size, turn = 0) => ({ name, position: `(3, ${y}, 4)`, size, rotation: { yaw: turn } });
  const things = [
    thing('Cube', -0.05, [40, 0.1, 40]),
    thing('Plane', 0, [40, 1, 40]),
    thing('Ceiling', 3, [40, 1, 40]),
    thing('Crate', 0.5, [1, 1, 1], 30),
    thing('Guard', 1, [1, 2, 1], 180),
  ];
  const { scenario, notes } = await imported(file('a.json', things));
  expect(scenario).toMatchObject({
    name: 'a',
    world: { boxes: [{ x: 3, ry: expect.closeTo(Math.PI / 6) }] },
    predators: [{ facing: 180 }],
  });
  expect(notes).toContain('Sight and walking ignore 3 objects of "boxes".');
});

test('thousands are read beside a decimal comma', async () =>
  expect(await boxesOf('x;z;hx;hz\n1.000,5;0;1;1')).toMatchObject([{ x: 1000.5 }]));

test('rows without a size place actors', async () => {
  const { predators, player, world } = (await imported(file('a.csv', `${CLEAN}bear,8,8\nplayer,-2,1,,,\n`))).scenario;
  expect([predators, player, world.boxes]).toMatchObject([[{ species: 'bear', x: 8, z: 8 }], { x: -2, z: 1 }, YARD]);
});

test.each([
  ['x;z;hx;hz\n1,250;0;1;1', 'Row 2: x: "1,250" could mean 1250 or 1.250'],
  ['x;z;hx;hz\n1.250;0,5;1;1', '"1.250" could mean 1250 or 1,250'],
  ['x,z,hx,hz\n1,5,0,1,1', 'Row 2 has more values than the header has names'],
  ['x,z,hx,hz\n\n1,,1,1', 'Row 3: z is missing'],
  ['x,z,hx,hz\n1,far,1,1', '"far" is not a number'],
  ['x,z,hx,hz\n1,"2,1,1', 'a quotation mark is not closed'],
  ['x,X,z,hx,hz\n1,1,1,1,1', '"x" and "X" mean the same'],
  ['x,z\n1,1', 'gives no sizes'],
  ['x,z,hx,hz\n', 'no boxes'],
  ['1,2,3,4', 'No header row'],
  ['x,z,hx,hz\n1e7,0,1,1', 'Lower the scale'],
])('%j names its fault', (text, message) => expect(boxesOf(text)).rejects.toThrow(message));

// What designers' names suggest.
import { BOX_KINDS, type BoxKind } from '../../game/forest/cover';
import { SPECIES } from '../../game/forest/rules';
import { LIMITS } from '../../scenario/limits';
import type { Role } from './plan';

/** Lower case and singular. "PlayerStart2" is "player" and "start". */
function wordsIn(text: string): string[] {
  const words = text.slice(0, 3 * LIMITS.nameLength).match(/\p{Lu}?\p{Ll}+|\p{Lu}+(?!\p{Ll})/gu) ?? [];
  return words.map((word) =>
    word
      .toLowerCase()
      .replace(/ies$/, 'y')
      .replace(/(?<=sh|x)es$|(?<![so])s$/, ''),
  );
}

/** Of two that a name suggests, the earlier wins: "EnemySpawn" is a predator, and "wall shadow" is nothing. */
const SUGGESTIONS = Object.entries({
  ignore: 'shadow decor decoration deco trigger camera light label sound',
  predator: 'guard enemy monster mob sentry predator watcher turret patrol wolf bear lion',
  player: 'player hero start spawn',
  door: 'door gate',
  wall: 'wall collision collider collide solid block blocker blocking obstacle occluder opaque los building rock boulder cliff fence cover barrier pillar crate log tree trunk fringe',
  smoke: 'smoke fog mist steam',
  foliage: 'foliage bush bramble hedge shrub wood forest',
  water: 'water river lake sea',
}).map(([role, words]) => [role as Role, new Set(words.split(' '))] as const);

const BACKDROP = new Set(
  'ground floor background bg terrain base overlay above roof ceiling sky foreground'.split(' '),
);
const WAY = new Set(['path', 'route', 'waypoint', 'npc']);

export function roleSuggested(text: string, among: Role[]): Role | undefined {
  const words = wordsIn(text);
  const named = SUGGESTIONS.find(([role, known]) => among.includes(role) && words.some((word) => known.has(word)))?.[0];
  const walks = among.includes('patrol') && (named === 'predator' || (!named && words.some((word) => WAY.has(word))));
  return walks ? 'patrol' : named;
}

/** For an object that is nothing else. A bare "camera" or "light" is more often the engine's than the level's. */
const FIXTURES: [Role, RegExp][] = [
  ['goal', /\b(goal|exit|finish|objective)\b/],
  ['lamp', /\b(lamp|lamppost|torch|torche|lantern)\b/],
  ['predator', /\b(cctv|(security|surveillance) camera)\b/],
];

export const fixtureSuggested = (text: string): Role | undefined =>
  FIXTURES.find(([, pattern]) => pattern.test(wordsIn(text).join(' ')))?.[0];

export const suggestsBackdrop = (text: string): boolean => wordsIn(text).some((word) => BACKDROP.has(word));

const KINDS = new Map<string, BoxKind>([
  ...BOX_KINDS.map((kind) => [kind, kind] as const),
  ['boulder', 'rock'],
  ['trunk', 'tree'],
  ['bush', 'bramble'],
]);

export const kindSuggested = (text: string): BoxKind | undefined =>
  wordsIn(text)
    .map((word) => KINDS.get(word))
    .find(Boolean);

export const speciesSuggested = (text: string): string | undefined =>
  wordsIn(text)
    .map((word) => (word === 'cctv' ? 'camera' : word))
    .find((word) => (SPECIES as readonly string[]).includes(word));

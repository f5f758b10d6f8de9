/** Axial coordinates. The third, s, is −q − r. */
export interface Hex {
  q: number;
  r: number;
}

export const HEX_DIRECTIONS: readonly Hex[] = [
  { q: 1, r: 0 },
  { q: 1, r: -1 },
  { q: 0, r: -1 },
  { q: -1, r: 0 },
  { q: -1, r: 1 },
  { q: 0, r: 1 },
];

export function hexDistance(from: Hex, to: Hex): number {
  const dq = to.q - from.q;
  const dr = to.r - from.r;
  return Math.max(Math.abs(dq), Math.abs(dr), Math.abs(dq + dr));
}

/** The coordinate that changes most moves by one a step. The first of the others in the order r, q, s is rounded. */
function lineRoundedBy(round: (value: number) => number, from: Hex, to: Hex): Hex[] {
  const dq = to.q - from.q;
  const dr = to.r - from.r;
  const steps = hexDistance(from, to);
  const line = [{ q: from.q, r: from.r }];
  for (let step = 1; step <= steps; step++) {
    const r = round((dr * step) / steps);
    const q = Math.abs(dq + dr) === steps ? Math.sign(dq + dr) * step - r : round((dq * step) / steps);
    line.push({ q: from.q + q, r: from.r + r });
  }
  return line;
}

/** Both ends included. Halves go up wherever the line starts, so the way back takes the same hexes. */
export function hexLine(from: Hex, to: Hex): Hex[] {
  return lineRoundedBy(Math.round, from, to);
}

/** The hexes that lose a tie: the line runs along their edge and takes the neighbour. */
export function hexesPassedOver(from: Hex, to: Hex): Hex[] {
  const taken = hexLine(from, to);
  const halvesDown = lineRoundedBy((value) => Math.ceil(value - 0.5), from, to);
  return halvesDown.filter(({ q, r }, at) => q !== taken[at].q || r !== taken[at].r);
}

/** The hex that holds a place given in fractional axial coordinates. */
export function nearestHex(place: Hex): Hex {
  const exact = [place.q, place.r, -place.q - place.r];
  const [q, r, s] = exact.map(Math.round);
  const [offQ, offR, offS] = exact.map((value) => Math.abs(Math.round(value) - value));
  if (offQ > offR && offQ > offS) return { q: -r - s, r };
  return offR > offS ? { q, r: -q - s } : { q, r };
}

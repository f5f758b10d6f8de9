/** Draws uniformly from [low, high). */
export type Random = (low?: number, high?: number) => number;

/**
 * Mulberry32 (Tommy Ettinger's public-domain generator). It uses integer arithmetic only, so every JavaScript engine
 * draws the same numbers. Saved scenarios depend on this sequence.
 */
export function seededRandom(seed: number): Random {
  let state = seed | 0;
  return (low = 0, high = 1) => {
    state = (state + 0x6d2b79f5) | 0;
    let bits = Math.imul(state ^ (state >>> 15), state | 1);
    bits ^= bits + Math.imul(bits ^ (bits >>> 7), bits | 61);
    return low + (((bits ^ (bits >>> 14)) >>> 0) / 2 ** 32) * (high - low);
  };
}

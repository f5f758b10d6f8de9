import { capacityFor } from '@/components/canvas/resources';
import { DataTexture, RGIntegerFormat, UnsignedIntType } from 'three';

const ROW_BITS = 11;
const ROW = 2 ** ROW_BITS;

function textureOf(rows: number): DataTexture {
  const texture = new DataTexture(new Uint32Array(2 * ROW * rows), ROW, rows, RGIntegerFormat, UnsignedIntType);
  texture.needsUpdate = true;
  return texture;
}

/** A uniform that holds a long list of pairs of 32-bit words. */
export class Words {
  value = textureOf(1);

  /** Room for this many pairs, which go to the shader when it next draws. */
  rewrite(pairs: number): Uint32Array {
    const rows = capacityFor(pairs / ROW, 1);
    if (this.value.image.height !== rows) {
      this.value.dispose();
      this.value = textureOf(rows);
    }
    this.value.needsUpdate = true;
    return this.value.image.data as Uint32Array;
  }
}

/** A square's floors are pairs in a row, lowest first: a height, and a word about it. */
export const READ_WORDS = /* glsl */ `
  uvec2 pairAt(highp usampler2D words, int at) {
    return texelFetch(words, ivec2(at & ${ROW - 1}, at >> ${ROW_BITS}), 0).xy;
  }
  uint nearestFloor(highp usampler2D words, int first, int count, float y, float within, uint otherwise) {
    for (int at = 0; at < count; at++) {
      uvec2 pair = pairAt(words, first + at);
      float above = uintBitsToFloat(pair.x) - y;
      if (abs(above) < within) { within = abs(above); otherwise = pair.y; }
      if (above > -0.01) break;
    }
    return otherwise;
  }`;

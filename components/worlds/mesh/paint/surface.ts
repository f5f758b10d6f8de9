import type { SurfacePaint } from '@/components/canvas/mesh/materials';
import { FIELDS_AND_LIGHT, fieldUniforms } from './fields-and-light';
import { RASTER, rasterUniforms } from './FloorPaint';
import { READ_WORDS } from './words';

const shader = /* glsl */ `
  // Where the pixel is, and how far that moves on the plan from one pixel to the next.
  vec3 place;
  vec2 across, down;
  ${READ_WORDS}
  ${FIELDS_AND_LIGHT}
  ${RASTER}
  // Walls stay brighter than floors, so that a level can be read at night.
  const float NIGHT_ON_WALLS = 0.7;
  const float HALF_A_STOREY = 1.3;

  vec3 painted(vec3 ink, vec3 at, vec3 normal) {
    across = dFdx(at.xz);
    down = dFdy(at.xz);
    bool isFloor = normal.y > 0.45;
    // A wall takes the light of the floor at its foot.
    place = isFloor ? at : at + vec3(0.3 * normal.x, -HALF_A_STOREY, 0.3 * normal.z);
    float level = 1.0;
    if (ambient < 1.0) {
      level = lightLevel(isFloor ? 0.0 : HALF_A_STOREY);
      vec4 night = nightColour(level, ambient) * (isFloor ? 1.0 : NIGHT_ON_WALLS);
      ink = ink * (1.0 - night.a) + night.rgb;
    }
    return isFloor ? underFields(underRaster(ink), level) : ink;
  }`;

/** Night and lamplight, then the map on show, then the fields. */
export const PAINT: SurfacePaint = { shader, uniforms: { ...fieldUniforms, ...rasterUniforms } };

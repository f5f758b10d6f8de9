import type { WebGLProgramParametersWithUniforms } from 'three';

/**
 * The nine nearest cells vote, the nearer ones more strongly, and the winner's colour is drawn. That rounds off the
 * steps of an edge without blurring it, and each cell's centre still has the cell's own colour.
 */
const ROUNDED_CELLS = /* glsl */ `
  vec2 cells = vec2(textureSize(map, 0));
  vec2 place = vMapUv * cells;
  vec2 off = fract(place) - 0.5;
  float pixel = max(length(dFdx(place)), length(dFdy(place)));
  vec4 own = textureLod(map, vMapUv, 0.0);
  vec4 paint = own;
  // Steps of a pixel or two do not show.
  if (pixel < 0.4) {
    vec2 shares[3] = vec2[](0.5 * (0.5 - off) * (0.5 - off), 0.75 - off * off, 0.5 * (0.5 + off) * (0.5 + off));
    vec4 colours[3] = vec4[](own, own, own);
    vec3 votes = vec3(0.0);
    for (int row = 0; row < 3; row++) {
      for (int column = 0; column < 3; column++) {
        vec4 colour = textureLod(map, (floor(place) + vec2(column, row) - 0.5) / cells, 0.0);
        float share = shares[column].x * shares[row].y;
        if (colour == own) votes.x += share;
        else if (votes.y == 0.0 || colour == colours[1]) { colours[1] = colour; votes.y += share; }
        else if (votes.z == 0.0 || colour == colours[2]) { colours[2] = colour; votes.z += share; }
      }
    }
    // Within a pixel of a tie the colours mix, which smooths the edge.
    vec3 kept = max(vec3(0.0), 1.0 - (max(votes.x, max(votes.y, votes.z)) - votes) / pixel) * sign(votes);
    kept *= vec3(colours[0].a, colours[1].a, colours[2].a) / (kept.x + kept.y + kept.z);
    paint.a = kept.x + kept.y + kept.z;
    paint.rgb = (kept.x * colours[0].rgb + kept.y * colours[1].rgb + kept.z * colours[2].rgb) / max(paint.a, 1e-6);
  }
  diffuseColor *= paint;`;

export function roundCells(shader: WebGLProgramParametersWithUniforms): void {
  shader.fragmentShader = shader.fragmentShader.replace('#include <map_fragment>', ROUNDED_CELLS);
}

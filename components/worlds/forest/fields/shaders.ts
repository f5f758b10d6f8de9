import { LIGHT_LEVEL } from './light-map';

export const PLAIN_VERTEX = /* glsl */ `
  void main() {
    gl_Position = projectionMatrix * modelViewMatrix * vec4(position, 1.0);
  }`;

/** Lays night over the ground, and lifts it where lamps shine. The colour is premultiplied. */
export const NIGHT_COLOUR = /* glsl */ `
  const vec3 NIGHT = vec3(0.035, 0.06, 0.13);
  const vec3 LAMP = vec3(0.86, 0.84, 0.68);
  vec4 nightColour(float level, float ambient) {
    float night = 0.62 * (1.0 - level);
    float glow = 0.52 * pow(max(0.0, level - ambient), 0.85);
    return vec4(mix(NIGHT * night, LAMP, glow), mix(night, 1.0, glow));
  }`;

export const NIGHT_AND_LAMPS = /* glsl */ `
  ${LIGHT_LEVEL}
  ${NIGHT_COLOUR}
  void main() {
    gl_FragColor = nightColour(lightLevel(), ambient);
  }`;

/** Nobody sees a player who is `unseeable`, but the designer still needs to know where everyone is looking. */
export function fieldOpacity(side: boolean, unseeable: boolean, prominent: boolean): number {
  return (side ? 0.17 : 0.36) * (unseeable ? 0.45 : 1) * (prominent ? 1.15 : 1);
}

/** `reach` is what darkness leaves of the radius. In one pixel, `away` changes by `pixel`, and the gap to `reach` by `closing`. */
export const FIELD_STRENGTH = /* glsl */ `
  float fieldStrength(float away, float radius, float reach, float pixel, float closing) {
    // Capped, or the edge of a lamp's shadow would pass for the field's own.
    float pixelsIn = (reach - away) / clamp(closing, 1e-6, 5.0 * pixel);
    float seen = clamp(pixelsIn + 0.5, 0.0, 1.0);
    float rim = 1.0 - smoothstep(1.0, 2.2, pixelsIn);
    // Where darkness cuts the field short, a hairline still shows how far it would reach.
    float fullRim = 1.0 - smoothstep(0.3, 1.2, abs((radius - away) / pixel - 1.0));
    return max(seen * (mix(1.15, 0.8, away / radius) + 1.1 * rim), 0.7 * fullRim);
  }`;

/** Which stripes a shape fills. Standing and crouched take turns, so ground seen in both poses is solid. */
export const STRIPES = { both: 0, standing: 1, crouched: -1 };

/** The style is the radius in full light, the opacity, the stripes, and whether the predator sees the player. */
export const FIELD_FILL = /* glsl */ `
  ${LIGHT_LEVEL}
  ${FIELD_STRENGTH}
  uniform float dark;
  uniform float edgeOfMap;
  uniform float stripeWidth;
  uniform vec3 watching;
  uniform vec3 seeing;
  void main() {
    float away = length(fromCentre);
    float reach = style.x * (1.0 - (1.0 - dark) * (1.0 - lightLevel()));
    float wave = sin((gl_FragCoord.x + gl_FragCoord.y) / stripeWidth);
    float stripe = style.z == 0.0 ? 1.0 : step(0.0, wave * style.z - 1e-6);
    float alpha = style.y * stripe * fieldStrength(away, style.x, reach, fwidth(away), fwidth(reach - away));
    if (alpha <= 0.0 || max(abs(ground.x), abs(ground.y)) > edgeOfMap) discard;
    gl_FragColor = vec4(mix(watching, seeing, style.w), alpha);
    #include <colorspace_fragment>
  }`;

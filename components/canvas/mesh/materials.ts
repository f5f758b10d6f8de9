// A blockout is lit by the way that each face turns, so that it looks the same in any scene and has no dark side.
import { Color, DoubleSide, ShaderMaterial, SRGBColorSpace, type IUniform } from 'three';

const vertexShader = `
  varying vec3 vPlace;
  void main() {
    vPlace = position;
    gl_Position = projectionMatrix * modelViewMatrix * vec4(position, 1.0);
  }`;

const fragmentShader = (paint: string): string => `
  uniform vec3 colour;
  uniform float opacity, cut;
  uniform vec4 spot;
  uniform vec2 storeys;
  varying vec3 vPlace;
  ${paint}
  void main() {
    vec3 ink = colour;
    #ifdef SHADED
      vec3 normal = normalize(cross(dFdx(vPlace), dFdy(vPlace)));
      float level = smoothstep(0.5, 0.8, normal.y);
      float wall = 0.98 + 0.2 * dot(normal.xz, vec2(-0.55, 0.83)) + 0.2 * min(normal.y, 0.0);
      // Higher floors are paler, which tells one storey from the next.
      float ground = 1.0 - 0.44 * exp(-max(vPlace.y - storeys.x, 0.0) / storeys.y);
      vec2 pixel = fwidth(vPlace.xz), apart = abs(fract(vPlace.xz + 0.5) - 0.5) / max(pixel, 1e-6);
      float grid = (1.0 - min(min(apart.x, apart.y), 1.0)) * (1.0 - smoothstep(0.08, 0.25, max(pixel.x, pixel.y)));
      ink *= mix(wall, ground * (1.0 + 0.09 * grid), level);
    #endif
    #ifdef PAINTED
      ink = painted(ink, vPlace, normal);
    #endif
    if (vPlace.y > cut) discard;
    gl_FragColor = vec4(ink, opacity * (1.0 - smoothstep(0.5, 1.0, distance(vPlace, spot.xyz) * spot.w)));
  }`;

/** Paint is part of the surface, so it cannot flicker, nor double where one floor lies on another. */
export interface SurfacePaint {
  /** Defines `vec3 painted(vec3 ink, vec3 place, vec3 normal)`. */
  shader: string;
  uniforms: Record<string, IUniform>;
}

export interface Finish {
  colour: string;
  opacity?: number;
  /** For shaded faces: the lowest height, and the rise over which floors pale. */
  storeys?: [low: number, rise: number];
  /** Pushed back a little, so that edges lie on it. */
  recessed?: boolean;
  /** For shaded faces. */
  paint?: SurfacePaint;
}

export function blockoutMaterial({ colour, opacity = 1, storeys, recessed = false, paint }: Finish): ShaderMaterial {
  const ink = new Color(colour);
  return new ShaderMaterial({
    vertexShader,
    fragmentShader: fragmentShader(paint?.shader ?? ''),
    defines: { SHADED: storeys !== undefined, PAINTED: paint !== undefined },
    uniforms: {
      ...paint?.uniforms,
      colour: { value: ink.getRGB(ink, SRGBColorSpace) },
      opacity: { value: opacity },
      cut: { value: 0 },
      storeys: { value: storeys },
      spot: { value: [0, 0, 0, 0] },
    },
    side: DoubleSide,
    forceSinglePass: true,
    transparent: opacity < 1,
    depthWrite: opacity === 1,
    polygonOffset: recessed,
    polygonOffsetFactor: 1,
    polygonOffsetUnits: 2,
  });
}

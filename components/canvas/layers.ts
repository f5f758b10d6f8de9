/** The order in which see-through things are drawn. */
export const LAYER = {
  picture: -0.5,
  light: 0.5,
  shadows: 1,
  groundPaint: 2,
  canopy: 3,
  marks: 4,
  lines: 5,
  silhouettes: 6,
  figures: 7,
  knobs: 8,
};

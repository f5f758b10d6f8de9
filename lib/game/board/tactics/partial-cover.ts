/** MegaMek's values for partial cover. Its standard rules give only `none` and `horizontal`. */
export const COVER = {
  none: 0,
  lowLeft: 1,
  lowRight: 2,
  horizontal: 3,
  left: 4,
  threeQuartersLeft: 7,
  right: 8,
  threeQuartersRight: 11,
  upper: 12,
  full: 15,
} as const;

export type PartialCover = (typeof COVER)[keyof typeof COVER];

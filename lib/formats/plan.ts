// The choices that turn one level into a scenario.

export const ROLES = {
  ignore: 'Ignore',
  terrain: 'As in the file',
  wall: 'Blocks',
  floor: 'Floor; the rest blocks',
  door: 'Door',
  smoke: 'Smoke',
  foliage: 'Foliage',
  water: 'Water',
  predator: 'Predator',
  patrol: 'Predator on patrol',
  player: 'Player',
} as const;

export type Role = keyof typeof ROLES;

/** Cells of one value, or objects of one name and shape. */
export interface Part {
  /** Unique within the level. */
  id: string;
  label: string;
  count: number;
  /** The roles that make sense for it. */
  roles: Role[];
}

export interface LayerOutline extends Part {
  type: 'tiles' | 'objects';
  hidden: boolean;
  /** Most numerous first. A layer with very many lists only the first, and the rest follow the layer's role. */
  parts: Part[];
}

export interface Plan {
  target: 'board' | 'forest';
  /** In a forest: the lab's units for each cell of the level, or for each of its units if it has no grid. */
  scale: number;
  /** By the id of a layer or a part. A part without a role takes its layer's, and a layer without one is ignored. */
  roles: Record<string, Role>;
}

export interface Built {
  /** As a file would hold it, ready for `parseScenario`. */
  document: object;
  /** What was skipped or approximated, a sentence each, the reader's notes included. */
  notes: string[];
}

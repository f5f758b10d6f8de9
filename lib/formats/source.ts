// What every reader makes of its format. Coordinates are the file's own, with x to the right and z downward.
import type { BoardWorld } from '../game/board/board';
import type { Terrain } from '../game/board/terrain';
import type { Box } from '../game/cover';
import type { Point } from '../game/point';

export interface InputFile {
  name: string;
  bytes: Uint8Array;
}

export interface Source {
  /** As a designer would name it, such as "Tiled". */
  format: string;
  levels: Level[];
}

export interface Level {
  name: string;
  /** Left out for a format that has only shapes. */
  grid?: Grid;
  /** The file's units in one cell or, without a grid, in one of the lab's units. */
  unit: number;
  /** Bottom first, with groups flattened. */
  layers: Layer[];
  /** What the reader skipped or approximated, a sentence each. */
  notes: string[];
}

export interface Grid extends Pick<BoardWorld, 'shape' | 'layout'> {
  /** The middle of column 0, row 0. The layout is that of the file's own numbering, which may be negative. */
  origin: Point;
  /** From one column to the next, and from one row to the next. Hexes may be squashed. */
  pitch: Point;
}

interface LayerBase {
  name: string;
  hidden: boolean;
  /** Non-empty cells, or objects. */
  count: number;
}

export interface TileLayer extends LayerBase {
  type: 'tiles';
  /** The first column and row that `values` covers. */
  column: number;
  row: number;
  columns: number;
  rows: number;
  /** How many of the grid's cells one of this layer's spans, each way. Usually 1. */
  span: number;
  /** Row by row. 0 is empty. */
  values: Uint32Array;
  /** What the file says about a value. */
  meanings: Map<number, Meaning>;
}

export interface Meaning {
  name?: string;
  /** Where the format itself fixes what the value is. */
  terrain?: Terrain;
  /** The tile has a collision shape, or a property that says it is solid. */
  solid?: boolean;
}

export interface ObjectLayer extends LayerBase {
  type: 'objects';
  objects: MapObject[];
}

export type Layer = TileLayer | ObjectLayer;

export interface MapObject {
  name: string;
  /** Its class, type or entity identifier. */
  sort: string;
  shape: 'rectangle' | 'ellipse' | 'tile' | 'text' | 'point' | 'polygon' | 'polyline';
  /** With every offset and rotation applied. */
  centre: Point;
  width: number;
  depth: number;
  /** Degrees clockwise as seen from above, about the centre. */
  rotation: number;
  /** A polygon's or polyline's corners, already placed and turned. */
  points?: Point[];
  /** An entity's own list of places to walk. */
  patrol?: Point[];
  /** Where the format itself fixes what the object is. */
  role?: 'cover' | 'door' | 'open-door' | 'predator' | 'player';
  /** From a list of boxes: the kind, and the heights in the file's units. */
  box?: Partial<Pick<Box, 'kind' | 'bottom' | 'top'>>;
}

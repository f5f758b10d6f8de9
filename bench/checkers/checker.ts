export interface Tally {
  cases: number;
  /** One sentence for each case that came out differently. */
  disagreements: string[];
}

/** Asks the product's rules about every case in a file of recorded answers. */
export type Checker = (vectors: unknown) => Tally | Promise<Tally>;

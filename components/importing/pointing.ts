// What the list of roles and the 3D preview tell each other.
import { create } from 'zustand';

interface Pointing {
  /** Only names that hold this are listed. */
  filter: string;
  /** The names in the row under the pointer or the focus. */
  pointed?: string[];
}

export const usePointing = create<Pointing>(() => ({ filter: '' }));

export const isListed = (name: string, filter: string): boolean =>
  name.toLowerCase().includes(filter.trim().toLowerCase());

import { create } from 'zustand';

/** A picture that waits for its panel to be downloaded and lay it on the ground, and the hash of the last one laid. */
export const useDroppedPicture = create<{ file?: File; laid?: string }>(() => ({}));

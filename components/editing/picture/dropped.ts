import { create } from 'zustand';

/** A picture that waits for its panel to be downloaded and lay it on the ground. */
export const useDroppedPicture = create<{ file?: File }>(() => ({}));

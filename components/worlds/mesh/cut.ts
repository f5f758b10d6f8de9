import { create } from 'zustand';

/** The height above which the level is not drawn. It is Infinity while all of it shows. */
export const useCut = create<{ height: number }>(() => ({ height: Infinity }));

export const useCutHeight = (): number => useCut(({ height }) => height);

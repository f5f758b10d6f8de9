import { create } from 'zustand';

/** What is drawn of the study. None of it is saved. */
export const useStudyView = create<{ showsReach: boolean; pointedWay?: number }>(() => ({ showsReach: false }));

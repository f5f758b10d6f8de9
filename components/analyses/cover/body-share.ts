import { brieflyContrasted } from '@/lib/analysis/wording';

/** How much of the body shows, never rounded onto the threshold that it is judged by. */
export function shownText(visible: number, threshold: number): string {
  return `${brieflyContrasted(visible * 100, threshold * 100)[0]}%`;
}

export const hiddenText = (visible: number, threshold: number): string => shownText(1 - visible, 1 - threshold);

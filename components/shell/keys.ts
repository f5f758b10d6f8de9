import type { Point } from '@/lib/game/math/point';

/** Screen directions: x to the right, z towards the viewer. */
export const ARROWS: Record<string, Point> = {
  ArrowUp: { x: 0, z: -1 },
  ArrowDown: { x: 0, z: 1 },
  ArrowLeft: { x: -1, z: 0 },
  ArrowRight: { x: 1, z: 0 },
};

/** Whether a key press belongs to the control that has the focus, not to the lab. */
export function controlOwnsKey({ target, key }: KeyboardEvent): boolean {
  if (!(target instanceof Element)) return false;
  if (target.closest('input[type=text], textarea, select, [role=menu], [role=dialog]')) return true;
  return key in ARROWS && target.closest('input, [aria-haspopup]') !== null;
}

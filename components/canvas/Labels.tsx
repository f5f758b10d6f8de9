import { useFrame, useThree } from '@react-three/fiber';
import { useLayoutEffect, useRef } from 'react';
import { toScreen } from './projection';
import type { Spot } from './strokes';
import { VIEWPORT_ID } from './viewpoint';

export interface Label {
  text: string;
  colour: string;
  at: Spot;
  /** Pixels from the point down to the label's top, if not the usual. */
  drop?: number;
}

const DROP_PIXELS = 15;
const LINE_PIXELS = 20;
const CHARACTER_PIXELS = 6.5;

function newLabel(): HTMLElement {
  const element = Object.assign(document.createElement('span'), { className: 'map-label', ariaHidden: 'true' });
  element.style.visibility = 'hidden';
  document.getElementById(VIEWPORT_ID)?.append(element);
  return element;
}

/** Words under points of the scene. Of two that would overlap, the earlier in the list is shown. */
export function Labels({ labels }: { labels: Label[] }): null {
  const elements = useRef<HTMLElement[]>([]);
  const invalidate = useThree((state) => state.invalidate);

  // Elements are reused, so that a label keeps its place until the next frame moves it.
  useLayoutEffect(() => {
    for (const spare of elements.current.splice(labels.length)) spare.remove();
    labels.forEach(({ text, colour }, index) => {
      const element = (elements.current[index] ??= newLabel());
      element.textContent = text;
      element.style.color = colour;
    });
    invalidate();
  }, [labels, invalidate]);

  useLayoutEffect(() => () => elements.current.splice(0).forEach((element) => element.remove()), []);

  useFrame(({ camera }) => {
    const taken: { x: number; y: number; half: number }[] = [];
    labels.forEach(({ at, text, drop = DROP_PIXELS }, index) => {
      const pixel = toScreen(at, camera);
      const half = (text.length * CHARACTER_PIXELS) / 2 + 7;
      const free =
        pixel &&
        !taken.some(
          (other) =>
            Math.abs(other.x - pixel.x) < other.half + half && Math.abs(other.y - pixel.y - drop) < LINE_PIXELS,
        );
      const { style } = elements.current[index];
      style.visibility = free ? 'visible' : 'hidden';
      if (!free) return;
      taken.push({ x: pixel.x, y: pixel.y + drop, half });
      style.transform = `translate(${Math.round(pixel.x)}px, ${Math.round(pixel.y + drop)}px) translateX(-50%)`;
    });
  });

  return null;
}

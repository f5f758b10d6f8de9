import { useEffect, useEffectEvent, type RefObject } from 'react';

/** Places and distances are shares of the tracks' width. */
export interface Gestures {
  scrub(share: number): void;
  /** Zooms about a place, then pans. */
  move(factor: number, about: number, pan: number): void;
}

/** Pixels of wheel that double or halve the range. A trackpad's pinch comes as small turns with Ctrl. */
const WHEEL_DOUBLING = 300;
const PINCH_DOUBLING = 70;
const PIXELS_PER_LINE = 16;

/**
 * Over the tracks one pointer scrubs, or pans if it began on the axis; two pinch and pan; and the wheel zooms, or pans
 * sideways. The names are left alone, so that the rows scroll there.
 */
export function useGestures(frame: RefObject<HTMLElement | null>, gestures: Gestures): void {
  const scrub = useEffectEvent(gestures.scrub);
  const move = useEffectEvent(gestures.move);
  useEffect(() => {
    const element = frame.current as HTMLElement;
    const stop = new AbortController();
    const options = { signal: stop.signal, passive: false };
    const pointers = new Map<number, number>();
    let scrubbing = false;
    const box = (): DOMRect => (element.querySelector('.axis') as Element).getBoundingClientRect();
    const shareAt = ({ clientX }: MouseEvent): number => (clientX - box().left) / box().width;
    const isOn = ({ target }: Event, part: string): boolean => (target as Element).closest(part) !== null;

    const press = (event: PointerEvent): void => {
      if (!isOn(event, '.track') || event.button !== 0) return;
      element.setPointerCapture(event.pointerId);
      pointers.set(event.pointerId, shareAt(event));
      scrubbing = pointers.size === 1 && !isOn(event, '.axis.pans');
      // A finger may be the start of a scroll or a pinch.
      if (scrubbing && event.pointerType !== 'touch') scrub(shareAt(event));
    };
    const drag = (event: PointerEvent): void => {
      const [before, now] = [pointers.get(event.pointerId), shareAt(event)];
      if (before === undefined) return;
      pointers.set(event.pointerId, now);
      const other = [...pointers].find(([id]) => id !== event.pointerId)?.[1];
      if (scrubbing) scrub(now);
      else if (other === undefined) move(1, 0, before - now);
      else if (Math.abs(now - other) > 0.02) move(Math.abs((before - other) / (now - other)), other, 0);
    };
    const turn = (event: WheelEvent): void => {
      if (!isOn(event, '.track')) return;
      event.preventDefault();
      const unit = event.deltaMode === WheelEvent.DOM_DELTA_PIXEL ? 1 : PIXELS_PER_LINE;
      const [across, down] = [event.deltaX * unit, event.deltaY * unit];
      if (event.shiftKey || Math.abs(across) > Math.abs(down)) move(1, 0, (across || down) / box().width);
      else move(2 ** (down / (event.ctrlKey ? PINCH_DOUBLING : WHEEL_DOUBLING)), shareAt(event), 0);
    };
    element.addEventListener('pointerdown', press, options);
    element.addEventListener('pointermove', drag, options);
    element.addEventListener('pointerup', (event) => scrubbing && pointers.size > 0 && scrub(shareAt(event)), options);
    element.addEventListener('lostpointercapture', ({ pointerId }) => pointers.delete(pointerId), options);
    element.addEventListener('wheel', turn, options);
    return () => stop.abort();
  }, [frame]);
}

import { useRef, type CSSProperties, type ReactNode } from 'react';
import { clamp } from '@/lib/game/math/point';
import type { Gesture } from '@/lib/store/scenario';

interface SliderProps {
  label: string;
  value: number;
  valueText: string;
  describedBy?: string;
  range: readonly [min: number, max: number, step: number];
  /** All the values of one drag, or of one held key, come with the same gesture. */
  slide(value: number, gesture: Gesture): void;
}

export function Slider({
  label,
  value,
  valueText,
  describedBy,
  range: [min, max, step],
  slide,
}: SliderProps): ReactNode {
  const gesture = useRef<Gesture>(undefined);
  const fill = clamp((value - min) / (max - min || 1), 0, 1) * 100;
  const begin = (): void => void (gesture.current = Symbol());
  const end = (): void => void (gesture.current = undefined);
  return (
    <input
      type="range"
      aria-label={label}
      aria-valuetext={valueText}
      aria-describedby={describedBy}
      {...{ min, max, step, value }}
      style={{ '--fill': `${fill}%` } as CSSProperties}
      onPointerDown={begin}
      onKeyDown={(event) => event.repeat || begin()}
      onKeyUp={end}
      onBlur={end}
      onChange={(event) => slide(event.target.valueAsNumber, gesture.current ?? Symbol())}
    />
  );
}

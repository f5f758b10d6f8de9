import { shareOf, type TimeRange } from '@/components/analyses/docking';
import { memo, useLayoutEffect, useRef, useState, type ReactNode } from 'react';
import { ticksIn } from './time-range';

const PIXELS_PER_TICK = 56;

export const Axis = memo(function Axis({ pans, ...range }: TimeRange & { pans: boolean }): ReactNode {
  const element = useRef<HTMLDivElement>(null);
  const [width, setWidth] = useState(0);
  useLayoutEffect(() => {
    const observer = new ResizeObserver(([{ contentRect }]) => setWidth(contentRect.width));
    observer.observe(element.current as Element);
    return () => observer.disconnect();
  }, []);
  return (
    <div ref={element} className={`track axis${pans ? ' pans' : ''}`} title={pans ? 'Drag to pan' : undefined}>
      {ticksIn(range, width / PIXELS_PER_TICK).map((time) => {
        const share = shareOf(range, time);
        return (
          <span key={time} style={{ left: `${share * 100}%` }}>
            {(1 - share) * width > PIXELS_PER_TICK * 0.7 && `${time} s`}
          </span>
        );
      })}
    </div>
  );
});

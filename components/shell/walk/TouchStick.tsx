import { length, type Point } from '@/lib/game/math/point';
import { useState, type PointerEvent, type ReactNode } from 'react';

/** Pixels from the middle at which the player walks at full speed, and below which they stand. */
const THROW = 32;
const REST = 6;

export function TouchStick({ push }: { push(stick?: Point): void }): ReactNode {
  const [tilt, setTilt] = useState<Point>();
  const hold = (stick?: Point): void => {
    setTilt(stick);
    push(stick);
  };
  const follow = ({ currentTarget, pointerId, clientX, clientY }: PointerEvent): void => {
    if (!currentTarget.hasPointerCapture(pointerId)) return;
    const { left, top, width, height } = currentTarget.getBoundingClientRect();
    const [x, z] = [clientX - left - width / 2, clientY - top - height / 2];
    const scale = Math.max(THROW, length(x, z));
    hold(length(x, z) < REST ? undefined : { x: x / scale, z: z / scale });
  };
  return (
    <div
      className="float stick"
      role="img"
      aria-label="Touch stick: drag to walk"
      onPointerDown={(event) => {
        event.currentTarget.setPointerCapture(event.pointerId);
        follow(event);
      }}
      onPointerMove={follow}
      onLostPointerCapture={() => hold()}
      onContextMenu={(event) => event.preventDefault()}
    >
      <i style={tilt && { translate: `${tilt.x * THROW}px ${tilt.z * THROW}px` }} />
    </div>
  );
}

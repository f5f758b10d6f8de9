import { ArrowDown, ArrowLeft, ArrowRight, ArrowUp } from 'lucide-react';
import { useEffect, useState, type ReactNode } from 'react';
import { length, type Point } from '@/lib/game/point';
import { stride } from '@/lib/store/walk';
import { screenToGround } from './canvas/viewpoint';
import { ARROWS, controlOwnsKey } from './keys';
import { useKind } from './kinds';
import { Button } from './ui/Button';

/** By position, so that the same four keys work on any keyboard layout. */
const DIRECTIONS: Record<string, Point> = {
  ...ARROWS,
  KeyW: ARROWS.ArrowUp,
  KeyS: ARROWS.ArrowDown,
  KeyA: ARROWS.ArrowLeft,
  KeyD: ARROWS.ArrowRight,
};
const HIDE = 'KeyH';
const PAD = { ArrowLeft, ArrowUp, ArrowDown, ArrowRight };
/** A page that was asleep does not send the player across the map. */
const LONGEST_STRIDE_S = 0.5;

/** Keys that are down, and keys that went down since the last look, so that the shortest tap counts. */
class Keys {
  private readonly held = new Set<string>();
  private readonly tapped = new Set<string>();

  press(code: string): void {
    if (code !== HIDE) this.held.add(code);
    this.tapped.add(code);
  }

  release(code?: string): void {
    if (code) this.held.delete(code);
    else this.held.clear();
  }

  take(): { direction: Point; hide: boolean } {
    const codes = new Set([...this.held, ...this.tapped]);
    this.tapped.clear();
    const sum = { x: 0, z: 0 };
    for (const code of codes) {
      sum.x += DIRECTIONS[code]?.x ?? 0;
      sum.z += DIRECTIONS[code]?.z ?? 0;
    }
    const scale = Math.max(1, length(sum.x, sum.z));
    return { direction: { x: sum.x / scale, z: sum.z / scale }, hide: codes.has(HIDE) };
  }
}

function useWalking(keys: Keys): void {
  useEffect(() => {
    const stop = new AbortController();
    const onKeyDown = (event: KeyboardEvent): void => {
      if (controlOwnsKey(event) || event.ctrlKey || event.metaKey) return;
      if (!(event.code in DIRECTIONS) && event.code !== HIDE) return;
      event.preventDefault();
      if (!event.repeat) keys.press(event.code);
    };
    addEventListener('keydown', onKeyDown, stop);
    addEventListener('keyup', (event) => keys.release(event.code), stop);
    addEventListener('blur', () => keys.release(), stop);

    const run = async (): Promise<void> => {
      const gesture = Symbol();
      let last = await new Promise(requestAnimationFrame);
      while (!stop.signal.aborted) {
        const now = await new Promise(requestAnimationFrame);
        const { direction, hide } = keys.take();
        await stride(screenToGround(direction), Math.min((now - last) / 1000, LONGEST_STRIDE_S), hide, gesture);
        last = now;
      }
    };
    void run();
    return () => stop.abort();
  }, [keys]);
}

/** Walk mode runs for as long as this is on screen. */
export function WalkControls(): ReactNode {
  const [keys] = useState(() => new Keys());
  const { walkHint, canHide } = useKind();
  useWalking(keys);
  return (
    <div className="float hint">
      <span className="wide-only">{walkHint}</span>
      {Object.entries(PAD).map(([code, Icon]) => (
        <Button
          key={code}
          Icon={Icon}
          label={`Walk ${code.slice('Arrow'.length).toLowerCase()}`}
          show="icon"
          style={{ touchAction: 'none' }}
          onPointerDown={() => keys.press(code)}
          onPointerUp={() => keys.release(code)}
          onPointerLeave={() => keys.release(code)}
          onContextMenu={(event) => event.preventDefault()}
          tabIndex={-1}
        />
      ))}
      {canHide && <Button label="Hide" onClick={() => keys.press(HIDE)} />}
    </div>
  );
}

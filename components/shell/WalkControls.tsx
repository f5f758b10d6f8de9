import { focusViewport, screenToGround } from '@/components/canvas/viewpoint';
import { useWorld } from '@/components/editing/world-view';
import { Button } from '@/components/ui/Button';
import type { Stride } from '@/lib/analysis/engine';
import { length, type Point } from '@/lib/game/math/point';
import { useView } from '@/lib/store/view';
import { runWalkMode } from '@/lib/store/walk-mode';
import { ArrowDown, ArrowLeft, ArrowRight, ArrowUp } from 'lucide-react';
import { useEffect, useState, type ReactNode } from 'react';
import { ARROWS, controlOwnsWalkKey, endsTyping } from './keys';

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
  private readonly down = new Set<string>();
  private readonly tapped = new Set<string>();

  press(code: string): void {
    // Hiding stops the walk, or a direction that is still held would end it at once.
    if (code === HIDE) this.down.clear();
    else this.down.add(code);
    this.tapped.add(code);
  }

  release(code?: string): void {
    if (code) this.down.delete(code);
    else this.down.clear();
  }

  take(): { direction: Point; hide: boolean } {
    const codes = new Set([...this.down, ...this.tapped]);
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

const DEAD_ZONE = 0.15;

/** The left stick and the bottom face button of the first gamepad. */
function readGamepad(): { stick?: Point; pressed: boolean } {
  const pad = navigator.getGamepads?.().find(Boolean);
  const [x = 0, z = 0] = pad?.axes ?? [];
  const tilt = length(x, z);
  const scale = Math.min(1, (tilt - DEAD_ZONE) / (1 - DEAD_ZONE)) / tilt;
  return {
    stick: tilt > DEAD_ZONE ? { x: x * scale, z: z * scale } : undefined,
    pressed: pad?.buttons[0]?.pressed ?? false,
  };
}

async function* moments(keys: Keys, stopped: AbortSignal): AsyncGenerator<Stride> {
  // The first moment is a frame long, so that a key pressed at once moves the player.
  let last = await new Promise(requestAnimationFrame);
  let wasPressed = false;
  /** As with the keys, a stick that is held when the button is pressed counts again once it has been let go. */
  let stickSpent = false;
  for (
    let now = await new Promise(requestAnimationFrame);
    !stopped.aborted;
    now = await new Promise(requestAnimationFrame)
  ) {
    const { direction, hide } = keys.take();
    const { stick, pressed } = readGamepad();
    stickSpent = stick !== undefined && (stickSpent || (pressed && !wasPressed));
    const { x: dx, z: dz } = screenToGround(stick && !stickSpent ? stick : direction);
    yield {
      dx,
      dz,
      seconds: Math.min((now - last) / 1000, LONGEST_STRIDE_S),
      toggleHide: hide || (pressed && !wasPressed),
    };
    [last, wasPressed] = [now, pressed];
  }
}

function useWalking(keys: Keys, canHide: boolean): void {
  useEffect(() => {
    const stop = new AbortController();
    const onKeyDown = (event: KeyboardEvent): void => {
      if (controlOwnsWalkKey(event) || event.ctrlKey || event.metaKey) return;
      if (!(event.code in DIRECTIONS) && !(canHide && event.code === HIDE)) return;
      event.preventDefault();
      event.stopPropagation();
      focusViewport();
      if (!event.repeat) keys.press(event.code);
    };
    focusViewport();
    addEventListener('keydown', onKeyDown, { capture: true, signal: stop.signal });
    addEventListener('keyup', (event) => endsTyping(event) && focusViewport(), stop);
    addEventListener('keyup', (event) => keys.release(event.code), stop);
    addEventListener('blur', () => keys.release(), stop);
    const unsubscribe = useView.subscribe((now, before) => now.historySteps !== before.historySteps && keys.release());

    void runWalkMode(moments(keys, stop.signal));
    return () => {
      stop.abort();
      unsubscribe();
    };
  }, [keys, canHide]);
}

/** Walk mode runs for as long as this is on screen. */
export function WalkControls(): ReactNode {
  const [keys] = useState(() => new Keys());
  const { walkHint, canHide } = useWorld();
  useWalking(keys, canHide);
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

import { screenToGround, viewpoint, VIEWPORT_ID } from '@/components/canvas/viewpoint';
import { applyTool, deleteSelection, nudgeSelection } from '@/components/editing/selection';
import { dropTool } from '@/components/editing/tools';
import type { WorldView } from '@/components/editing/world-view';
import { stepHistory } from '@/lib/store/scenario';
import { frameActors, select, useView } from '@/lib/store/view';
import { useEffect } from 'react';
import { ARROWS, controlOwnsKey } from './keys';

export const SHORTCUTS: [keys: string, action: string][] = [
  ['Arrows', 'Move the selection, or pan if nothing is selected. With Shift, five times as far'],
  ['Delete', 'Delete the selection'],
  ['Space', 'Use the drawing tool at the middle of the view'],
  ['Esc', 'Put the tool down, leave walk mode, or deselect'],
  ['Q, E', 'Turn the view'],
  ['+, -', 'Zoom'],
  ['F', 'Frame the actors'],
  ['T', 'Top-down view'],
  ['G', 'Walk mode'],
  ['C, H, R', 'In walk mode: crouch, hide, start the run again'],
  ['Ctrl Z, Ctrl Shift Z', 'Undo, redo'],
];

const TURN = Math.PI / 12;
const ZOOM = 1.25;

export function useShortcuts(worldView: WorldView): void {
  useEffect(() => {
    let heldKey = Symbol();

    const arrow = (event: KeyboardEvent): void => {
      const direction = screenToGround(ARROWS[event.key], true);
      const steps = event.shiftKey ? 5 : 1;
      if (useView.getState().selection) nudgeSelection(worldView, direction, steps, heldKey);
      else viewpoint.steer({ pan: { x: direction.x * steps, z: direction.z * steps } });
    };

    const plain: Record<string, () => void> = {
      delete: () => deleteSelection(worldView),
      backspace: () => deleteSelection(worldView),
      escape: () => {
        const { walking, tool } = useView.getState();
        if (walking || tool) useView.setState({ walking: false, tool: undefined });
        else select(undefined);
      },
      f: frameActors,
      t: () => useView.setState(({ topDown }) => ({ topDown: !topDown })),
      g: () => useView.setState(({ walking }) => ({ walking: !walking })),
      q: () => viewpoint.steer({ turn: TURN }),
      e: () => viewpoint.steer({ turn: -TURN }),
      '+': () => viewpoint.steer({ zoom: 1 / ZOOM }),
      '=': () => viewpoint.steer({ zoom: 1 / ZOOM }),
      '-': () => viewpoint.steer({ zoom: ZOOM }),
    };

    const actionFor = (event: KeyboardEvent): (() => void) | undefined => {
      const key = event.key.toLowerCase();
      if (event.ctrlKey || event.metaKey) {
        if (key === 'z' || key === 'y') return () => stepHistory(key === 'y' || event.shiftKey ? 'redo' : 'undo');
      } else if (event.key in ARROWS) {
        if (!useView.getState().walking) return () => arrow(event);
      } else if (key === 'enter' || key === ' ') {
        const { tool } = useView.getState();
        const aimed = tool && (event.target as Element).id === VIEWPORT_ID;
        if (aimed && key === 'enter') return dropTool;
        if (aimed) return () => applyTool(worldView, tool, viewpoint, Symbol());
      } else if (!event.altKey) return plain[key];
    };

    const onKey = (event: KeyboardEvent): void => {
      const action = event.defaultPrevented || controlOwnsKey(event) ? undefined : actionFor(event);
      if (!action) return;
      if (!event.repeat) heldKey = Symbol();
      event.preventDefault();
      action();
    };
    addEventListener('keydown', onKey);
    return () => removeEventListener('keydown', onKey);
  }, [worldView]);
}

import { Move } from 'lucide-react';
import type { ReactNode } from 'react';
import { useView } from '@/lib/store/view';
import { CLEAR_VIEW_ID } from '../canvas/viewpoint';
import { WalkControls } from '../WalkControls';
import { Legend } from './Legend';
import { Toolbar } from './Toolbar';

function Hint(): ReactNode {
  const walking = useView((view) => view.walking);
  const hasDragged = useView((view) => view.hasDragged);
  if (walking) return <WalkControls />;
  if (hasDragged) return null;
  return (
    <p className="float hint" style={{ pointerEvents: 'none' }}>
      <Move size={15} /> Drag the player and watch the lines change
    </p>
  );
}

/** What floats over the canvas between the panels. */
export function Stage(): ReactNode {
  return (
    <div className="stage">
      <Toolbar />
      <div className="clear-view" id={CLEAR_VIEW_ID} />
      <Hint />
      <Legend className="float" />
    </div>
  );
}

import { focusViewport } from '@/components/canvas/viewpoint';
import { add, handlesOf, nameOf } from '@/components/editing/selection';
import { useWorld, type WorldView } from '@/components/editing/world-view';
import { Button } from '@/components/ui/Button';
import { Menu, type MenuItem } from '@/components/ui/Menu';
import { currentScenario } from '@/lib/store/scenario';
import { frameActors, select, useView } from '@/lib/store/view';
import { Footprints, Layers, MousePointer2, Plus, Scan, SquareArrowDown } from 'lucide-react';
import type { ReactNode } from 'react';
import { analysisView } from './tables';

function selectableItems(worldView: WorldView): MenuItem[] {
  const scenario = currentScenario();
  const paths = [
    ...handlesOf(worldView, analysisView(scenario.analysis.view).look, scenario, undefined).map(({ path }) => path),
    ...worldView.piecesInView(scenario),
  ];
  return paths.map((path) => ({ label: nameOf(worldView, scenario, path) ?? '', choose: () => select(path) }));
}

function additionItems(worldView: WorldView): MenuItem[] {
  return worldView
    .additions(currentScenario())
    .map((addition) => ({ ...addition, choose: () => add(worldView, addition) }));
}

export function Toolbar(): ReactNode {
  const worldView = useWorld();
  const view = useView();
  const overlays = (): MenuItem[] =>
    worldView.overlays.map(({ key, label }) => ({
      label,
      checked: view[key],
      choose: () => useView.setState({ [key]: !view[key] }),
    }));
  const toggle = (key: 'walking' | 'topDown'): object => ({
    'aria-pressed': view[key],
    onClick: () => useView.setState({ [key]: !view[key] }),
  });
  return (
    <div className="float toolbar" role="group" aria-label="Canvas tools">
      <Menu Icon={Plus} label="Add" items={() => additionItems(worldView)} focusAfter={focusViewport} />
      <Menu Icon={MousePointer2} label="Select" items={() => selectableItems(worldView)} focusAfter={focusViewport} />
      <Button Icon={Footprints} label="Walk" look="quiet" show="fit" {...toggle('walking')} />
      <Button Icon={SquareArrowDown} label="Top-down" look="quiet" show="fit" {...toggle('topDown')} />
      <Button Icon={Scan} label="Frame actors" look="quiet" show="fit" onClick={frameActors} />
      {worldView.overlays.length > 0 && <Menu Icon={Layers} label="Overlays" items={overlays} />}
    </div>
  );
}

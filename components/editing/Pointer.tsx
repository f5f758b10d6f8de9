import type { Look } from '@/components/canvas/look';
import { toScreen } from '@/components/canvas/projection';
import { VIEWPORT_ID } from '@/components/canvas/viewpoint';
import type { Path } from '@/lib/analysis/change';
import type { Point } from '@/lib/game/math/point';
import { hoverOver } from '@/lib/store/hover';
import { currentScenario, edit, useScenario } from '@/lib/store/scenario';
import { select, useView } from '@/lib/store/view';
import { useThree } from '@react-three/fiber';
import { useEffect } from 'react';
import { Plane, Raycaster, Vector2, Vector3, type Camera } from 'three';
import { editableSelection, handlesOf, placeHandle } from './selection';
import { useWorld, type Handle, type WorldView } from './world-view';

const GRAB_PIXELS = { mouse: 20, touch: 30 };
/** A figure stands above its place on the ground. */
const FIGURE_PIXELS = 10;
const CLICK_PIXELS = 4;

const RELIEF_STEP = 0.1;
const MAX_RELIEF_STEPS = 1000;

function groundUnder(event: PointerEvent, camera: Camera, worldView: WorldView): Point | undefined {
  const caster = new Raycaster();
  caster.setFromCamera(
    new Vector2((event.clientX / innerWidth) * 2 - 1, 1 - (event.clientY / innerHeight) * 2),
    camera,
  );
  const atHeight = (y: number): Point | undefined =>
    caster.ray.intersectPlane(new Plane(new Vector3(0, 1, 0), -y), new Vector3()) ?? undefined;
  const relief = worldView.relief?.(currentScenario());
  // Follows the ray down until it is under the surface.
  for (let step = 0; relief && step < MAX_RELIEF_STEPS; step++) {
    const y = Math.min(relief.highest, camera.position.y) - step * RELIEF_STEP;
    const point = atHeight(y);
    if (point && relief.at(point) >= y) return point;
  }
  return atHeight(0);
}

function handleUnder(event: PointerEvent, camera: Camera, worldView: WorldView, look: Look): Handle | undefined {
  let reach = GRAB_PIXELS[event.pointerType === 'touch' ? 'touch' : 'mouse'];
  let nearest: Handle | undefined;
  for (const handle of handlesOf(worldView, look, currentScenario(), useView.getState().selection)) {
    const pixel = toScreen(handle.at, camera);
    if (!pixel) continue;
    const lift = handle.knob ? 0 : FIGURE_PIXELS;
    const gap = Math.hypot(pixel.x - event.clientX, pixel.y - lift - event.clientY) * (handle.knob ? 1.6 : 1);
    if (gap < reach) [reach, nearest] = [gap, handle];
  }
  return nearest;
}

const samePath = (a: Path, b: Path | undefined): boolean => a.join() === b?.join();

/** What a press here would drag. Generated cover is everywhere, so it must be selected first or nobody could orbit. */
function grabbable(
  event: PointerEvent,
  camera: Camera,
  worldView: WorldView,
  look: Look,
  at: Point,
): { path: Path; handle?: Handle } | undefined {
  const handle = handleUnder(event, camera, worldView, look);
  if (handle) return { path: handle.path, handle };
  const path = worldView.pick(currentScenario(), at);
  const draggable = path && (samePath(path, useView.getState().selection) || !worldView.adopt(currentScenario(), path));
  return draggable ? { path } : undefined;
}

/** Selecting and dragging. A press that grabs nothing is left to the camera. */
export function Pointer({ look }: { look: Look }): null {
  const camera = useThree((state) => state.camera);
  const worldView = useWorld();

  useEffect(() => {
    const viewport = document.getElementById(VIEWPORT_ID) as HTMLElement;
    const stop = new AbortController();
    let press: { event: PointerEvent; at: Point; moved: boolean; drag?(to: Point): void } | undefined;

    const dragOf = (from: Point, grabbed?: Handle): ((to: Point) => void) => {
      const gesture = Symbol();
      let handle = grabbed;
      return (to) => {
        const path = handle?.path ?? editableSelection(worldView, gesture);
        if (!path) return;
        handle ??= placeHandle(worldView, currentScenario(), path);
        edit(handle.moveTo({ x: handle.at.x + to.x - from.x, z: handle.at.z + to.z - from.z }), gesture);
        if (!useView.getState().hasDragged) useView.setState({ hasDragged: true });
      };
    };

    const placeAt = (at: Point): Point => worldView.fromGround(currentScenario(), at);
    const inspect = ({ clientX: x, clientY: y }: PointerEvent, at?: Point): void => {
      const wanted = at && !useView.getState().tool && look.inspectsSpots;
      hoverOver(wanted ? { place: placeAt(at), pixel: { x, y } } : undefined);
    };

    const onDown = (event: PointerEvent): void => {
      const at = groundUnder(event, camera, worldView);
      if (press?.drag) return event.stopPropagation();
      press = at && event.button === 0 && event.isPrimary ? { event, at, moved: false } : undefined;
      hoverOver(undefined);
      if (!press) return;
      const { tool } = useView.getState();
      const grabbed = !tool && grabbable(event, camera, worldView, look, press.at);
      if (grabbed) {
        select(grabbed.path);
        press.drag = dragOf(press.at, grabbed.handle);
      } else if (tool?.drags) {
        const gesture = Symbol();
        press.drag = (to) => tool.apply(placeAt(to), gesture);
        press.drag(press.at);
      } else return;
      event.stopPropagation();
      viewport.setPointerCapture(event.pointerId);
    };

    const onMove = (event: PointerEvent): void => {
      const at = groundUnder(event, camera, worldView);
      if (!at || !event.isPrimary) return;
      if (press) {
        press.moved ||=
          Math.hypot(event.clientX - press.event.clientX, event.clientY - press.event.clientY) > CLICK_PIXELS;
        if (press.moved) press.drag?.(at);
      } else if (event.buttons === 0) {
        const cursor = useView.getState().tool
          ? 'crosshair'
          : grabbable(event, camera, worldView, look, at)
            ? 'grab'
            : '';
        viewport.style.cursor = cursor;
        inspect(event, cursor ? undefined : at);
      }
    };

    const onUp = (event: PointerEvent): void => {
      if (!event.isPrimary) return;
      if (event.type === 'pointerup' && press && !press.moved && !press.drag) {
        const { tool } = useView.getState();
        inspect(event, press.at);
        if (tool) tool.apply(placeAt(press.at), Symbol());
        else select(worldView.pick(currentScenario(), press.at));
      }
      press = undefined;
    };

    const first = { capture: true, signal: stop.signal };
    viewport.addEventListener('pointerdown', onDown, first);
    viewport.addEventListener('pointermove', onMove, first);
    viewport.addEventListener('pointerup', onUp, first);
    viewport.addEventListener('pointercancel', onUp, first);
    viewport.addEventListener('pointerleave', (event) => event.pointerType === 'touch' || inspect(event), stop);
    const unsubscribe = useScenario.subscribe(() => hoverOver(undefined));
    return () => {
      stop.abort();
      unsubscribe();
    };
  }, [camera, worldView, look]);

  return null;
}

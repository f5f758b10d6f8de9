import { viewOf } from '@/components/analyses/table';
import { markerPaths } from '@/components/editing/markers';
import { placeHandle } from '@/components/editing/selection';
import { useShownWorld } from '@/components/editing/world-view';
import { useResults } from '@/lib/store/results';
import { useView } from '@/lib/store/view';
import { useThree } from '@react-three/fiber';
import { useEffect, useLayoutEffect, useMemo, useRef } from 'react';
import { MOUSE, Spherical, TOUCH, Vector3, type PerspectiveCamera } from 'three';
import { OrbitControls } from 'three/addons/controls/OrbitControls.js';
import { centreOnClearView, fit } from './framing';
import { viewpoint } from './viewpoint';

const TILT = 0.82;
const QUARTER = Math.PI / 2;
const CLOSE_UP = 40;
/** Straight down leaves the camera no way to tell which side is up. */
const OVERHEAD = 1e-4;

function anglesOf({ object, target }: OrbitControls): Spherical {
  return new Spherical().setFromVector3(object.position.clone().sub(target));
}

function place(controls: OrbitControls, target: Vector3, angles: Spherical): void {
  controls.target.copy(target);
  controls.object.position.setFromSpherical(angles).add(target);
  controls.update();
}

function useOrbitControls(): OrbitControls {
  const camera = useThree((state) => state.camera) as PerspectiveCamera;
  const { domElement } = useThree((state) => state.gl);
  const invalidate = useThree((state) => state.invalidate);
  const controls = useMemo(
    () =>
      Object.assign(new OrbitControls(camera), {
        screenSpacePanning: false,
        maxPolarAngle: 1.45,
        minDistance: 4,
        maxDistance: 1e6,
      }),
    [camera],
  );
  useLayoutEffect(() => {
    const onChange = (): void => {
      const { radius, theta } = anglesOf(controls);
      Object.assign(viewpoint, { x: controls.target.x, z: controls.target.z, distance: radius, azimuth: theta });
      Object.assign(camera, { near: radius / 30, far: radius * 12 }).updateProjectionMatrix();
      invalidate();
    };
    viewpoint.steer = ({ pan = { x: 0, z: 0 }, turn = 0, zoom = 1 }) => {
      const { radius, phi, theta } = anglesOf(controls);
      const target = new Vector3(pan.x, 0, pan.z).multiplyScalar(radius / 20).add(controls.target);
      place(controls, target, new Spherical(radius * zoom, phi, theta + turn));
    };
    controls.connect(domElement);
    controls.addEventListener('change', onChange);
    return () => {
      controls.removeEventListener('change', onChange);
      controls.disconnect();
    };
  }, [camera, controls, domElement, invalidate]);
  return controls;
}

/** Orbit, pan and zoom; the top-down view; framing; and following a walking player. Every move is immediate. */
export function CameraRig(): null {
  const controls = useOrbitControls();
  const camera = controls.object as PerspectiveCamera;
  const get = useThree((state) => state.get);
  const size = useThree((state) => state.size);
  const kind = useShownWorld();
  const opening = useResults((results) => results.opening);
  const topDown = useView((view) => view.topDown);
  const framings = useView((view) => view.framings);
  const lastFraming = useRef(framings);
  const closeUp = useResults(({ scenario }) => viewOf(kind, scenario).closeUp);
  const walking = useView((view) => view.walking);

  useLayoutEffect(() => {
    const recentre = (): void => {
      centreOnClearView(camera, size.width, size.height);
      get().invalidate();
    };
    recentre();
    // The sheet on a phone opens and closes without the canvas changing size.
    const observer = new ResizeObserver(recentre);
    observer.observe(document.querySelector('.stage') as Element);
    return () => observer.disconnect();
  }, [camera, get, size]);

  useLayoutEffect(() => {
    place(
      controls,
      controls.target,
      new Spherical(viewpoint.distance, useView.getState().topDown ? OVERHEAD : TILT, 0),
    );
  }, [controls, opening]);

  useLayoutEffect(() => {
    controls.mouseButtons.LEFT = topDown ? MOUSE.PAN : MOUSE.ROTATE;
    controls.touches.ONE = topDown ? TOUCH.PAN : TOUCH.ROTATE;
    place(
      controls,
      controls.target,
      new Spherical(viewpoint.distance, topDown ? OVERHEAD : TILT, topDown ? 0 : viewpoint.azimuth),
    );
  }, [controls, topDown]);

  useLayoutEffect(() => {
    const angles = anglesOf(controls);
    const results = useResults.getState();
    const asked = lastFraming.current !== framings;
    lastFraming.current = framings;
    if (closeUp && !asked) {
      const { x, z } = kind.toGround(results.scenario, results.scenario.player);
      const threat = results.evaluation.sightlines[results.line];
      const behind = threat ? Math.atan2(threat.to.x - threat.from.x, threat.to.z - threat.from.z) : angles.theta;
      // Square to the axes, so that the keys walk along walls.
      const heading = Math.round(behind / QUARTER) * QUARTER;
      return place(controls, new Vector3(x, 0, z), new Spherical(CLOSE_UP, angles.phi, heading));
    }
    const markers = markerPaths(results.scenario).map((path) => placeHandle(kind, results.scenario, path).at);
    const points = (asked && useView.getState().framed) || [...kind.framed(results, asked), ...markers];
    const { target, distance } = fit(points, angles, camera.fov, get().size.height);
    place(controls, target, new Spherical(distance, angles.phi, angles.theta));
  }, [camera, controls, get, kind, opening, framings, closeUp]);

  useEffect(() => {
    if (!walking) return;
    return useResults.subscribe(({ scenario }, before) => {
      const from = kind.toGround(scenario, before.scenario.player);
      const to = kind.toGround(scenario, scenario.player);
      place(controls, new Vector3(to.x - from.x, 0, to.z - from.z).add(controls.target), anglesOf(controls));
    });
  }, [controls, kind, walking]);

  return null;
}

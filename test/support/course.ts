import { ANYONE } from '../../src/core/agents/navigator/features.ts';
import { seededRandom } from '../../src/core/random.ts';
import { vec3 } from '../../src/core/vec3.ts';
import { boundsOf } from '../../src/core/world/geometry/triangles.ts';
import { addMesh } from './physics/colliders.ts';
import { HavokProbe } from './physics/havok-probe.ts';
import { bakeNavigator, sceneForTest } from './scene.ts';
import { toMesh } from './shapes.ts';
import { runTrip } from './trip.ts';

/** Seed 0 leaves a course on the axes. Any other turns it, and moves it off the origin. */
export function placement(seed) {
  const random = seededRandom(seed);
  const yaw = seed && random() * 2 * Math.PI;
  const [dx, dy, dz] = [1, 2, 3].map(() => seed && random() * 100 - 50);
  const [cos, sin] = [Math.cos(yaw), Math.sin(yaw)];
  return ([x, y, z]) => [dx + x * cos - z * sin, dy + y, dz + x * sin + z * cos];
}

/** `furnish(scene)` may add colliders before the bake. Other options go to the bake. */
export async function course(solids, { seed = 0, delayTicks = 0, furnish, ...options } = {}) {
  const scene = await sceneForTest();
  const place = placement(seed);
  const mesh = toMesh(solids.flat().map((corners) => corners.map(place)));
  addMesh(scene, mesh);
  furnish?.(scene);
  const probe = new HavokProbe(scene);
  const navigator = bakeNavigator(probe, { bounds: boundsOf(mesh), ...options }, delayTicks);
  const at = (point) => vec3(...place(point));
  return {
    scene,
    probe,
    navigator,
    at,
    run(from, to) {
      const trip = runTrip(navigator, at(from), at(to));
      return {
        ...trip,
        states: withoutRepeats(trip.trace.map((sample) => sample[3]).filter((state) => state !== 'idle')),
      };
    },
    plan(from, to, routeOptions = {}) {
      const [start, goal] = [from, to].map((point) => navigator.locate(at(point)));
      if (!start || !goal) return { status: 'off-grid' };
      let result;
      const request = navigator.requestFor(start.place, [goal.place], ANYONE, routeOptions);
      navigator.service.call('routes', 'route', request, (answer) => (result = answer));
      while (!result) navigator.world.tick();
      return result;
    },
  };
}

export const withoutRepeats = (list) => list.filter((item, index) => item !== list[index - 1]);

import { Features } from '../../../../src/core/agents/navigator/features.ts';
import { WaypointNetwork } from '../../../../src/core/agents/planners/waypoint-network.ts';
import { SAND_CREATURE } from '../../../../src/core/motor/profile.ts';
import { survey } from '../../../../src/core/search/waypoints/survey/survey.ts';
import { finish } from '../../../../src/core/task.ts';
import { vec3 } from '../../../../src/core/vec3.ts';
import { boundsOf } from '../../../../src/core/world/geometry/triangles.ts';
import { addMesh } from '../../../support/physics/colliders.ts';
import { HavokProbe } from '../../../support/physics/havok-probe.ts';
import { localService, sceneForTest } from '../../../support/scene.ts';
import { toMesh } from '../../../support/shapes.ts';

export const FIXED = 1;
export const MOVING = 2;

/** A Havok world of the given solids, turned by `yaw` and then shifted. `at` does the same to a point. */
export async function world(solids, { yaw = 0, shift = [0, 0, 0] } = {}) {
  const [cos, sin] = [Math.cos(yaw), Math.sin(yaw)];
  const place = ([x, y, z]) => [x * cos + z * sin + shift[0], y + shift[1], z * cos - x * sin + shift[2]];
  const scene = await sceneForTest();
  const mesh = toMesh(solids.flat().map((corners) => corners.map(place)));
  addMesh(scene, mesh, { layers: FIXED });
  const probe = new HavokProbe(scene);
  const service = localService();
  return {
    scene,
    probe,
    service,
    bounds: boundsOf(mesh),
    at: (...point) => vec3(...place(point)),
    /** Builds a network, and waits for its tables. */
    network({ areas = [], ...options } = {}) {
      const features = Object.assign(new Features(), { areas });
      const setting = { probe, service, features, profile: SAND_CREATURE, bounds: boundsOf(mesh), ...options };
      const network = new WaypointNetwork(finish(survey(setting)), setting);
      service.update();
      return network;
    },
  };
}

export const box = (xs, ys, zs) => ({ min: vec3(xs[0], ys[0], zs[0]), max: vec3(xs[1], ys[1], zs[1]) });

/** The cost from one node to all, by relaxing every edge until nothing changes. */
export function plainCosts(count, edges, from) {
  const costs = new Array(count).fill(Number.POSITIVE_INFINITY);
  costs[from] = 0;
  for (let changed = true; changed; ) {
    changed = false;
    for (const edge of edges) {
      if (costs[edge.from] + edge.cost >= costs[edge.to]) continue;
      costs[edge.to] = costs[edge.from] + edge.cost;
      changed = true;
    }
  }
  return costs;
}

export function expectSameCost(actual, expected) {
  if (Number.isFinite(expected)) expect(actual).toBeCloseTo(expected, 2);
  else expect(actual).toBe(expected);
}

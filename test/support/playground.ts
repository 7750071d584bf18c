// A course of convex solids, baked and played through the public API.
import { Vector3 } from '@babylonjs/core/Maths/math.vector.js';
import { Mesh } from '@babylonjs/core/Meshes/mesh.js';
import { TransformNode } from '@babylonjs/core/Meshes/transformNode.js';
import { PhysicsShapeType } from '@babylonjs/core/Physics/v2/IPhysicsEnginePlugin.js';
import { PhysicsAggregate } from '@babylonjs/core/Physics/v2/physicsAggregate.js';
import { Navigation } from 'hotfoot';
import { agreement, distance, TICK } from 'hotfoot/math';
import { placement, withoutRepeats } from './course.ts';
import { sceneForTest } from './scene.ts';
import { toMesh } from './shapes.ts';

const TRIANGLES_PER_SOLID = 12;

/** `seed` turns and shifts the course, `ladders` are more solids, and other options go to the bake. */
export async function playground(solids, { seed = 0, ladders = [], ...options } = {}) {
  const scene = await sceneForTest();
  const place = placement(seed);
  const at = (point) => new Vector3(...place(point));
  const origin = at([0, 0, 0]);
  const direction = (vector) => at(vector).subtract(origin);
  const [east, north] = [direction([1, 0, 0]), direction([0, 0, 1])];

  /** A point of the world, in the course's own coordinates. */
  function local({ x, y, z }) {
    const offset = new Vector3(x, y, z).subtract(origin);
    return { x: agreement(offset, east), y: offset.y, z: agreement(offset, north) };
  }

  function add(triangles, name = 'solid') {
    const mesh = new Mesh(name, scene);
    const { positions, indices } = toMesh(triangles.map((corners) => corners.map(place)));
    mesh.setVerticesData('position', positions).setIndices(indices);
    new PhysicsAggregate(mesh, PhysicsShapeType.CONVEX_HULL, { mass: 0 }, scene);
    return mesh;
  }

  const triangles = solids.flat();
  for (let i = 0; i < triangles.length; i += TRIANGLES_PER_SOLID) add(triangles.slice(i, i + TRIANGLES_PER_SOLID));
  for (const ladder of ladders) add(ladder, 'ladder');
  const surfaceOf = (body) => ({ name: body.transformNode.name });
  const bakeOptions = { autoUpdate: false, worker: false, surfaceOf, ...options };
  const navigation = await Navigation.bake(scene, bakeOptions);
  const node = (point) => Object.assign(new TransformNode('body', scene), { position: at(point) });

  /** Ticks until `isDone`, and keeps the body's place and state on each tick. */
  function record({ body }, seconds, beforeTick, isDone) {
    const ticks = [];
    while (ticks.length * TICK < seconds && !isDone()) {
      beforeTick(local(body.position), ticks.length);
      navigation.update(TICK);
      ticks.push({ ...local(body.position), state: body.state, speed: Math.hypot(body.velocity.x, body.velocity.z) });
    }
    const states = withoutRepeats(ticks.map(({ state }) => state).filter((state) => state !== 'idle'));
    const highest = Math.max(...ticks.map(({ y }) => y));
    return { ...local(body.position), ticks, states, highest, seconds: ticks.length * TICK };
  }

  return {
    scene,
    navigation,
    bakeOptions,
    at,
    direction,
    local,
    add,
    node,
    /** An agent's trip. */
    trip(from, to, seconds = 30) {
      const agent = navigation.addAgent(node(from));
      agent.setTarget(at(to));
      const isOver = () => ['arrived', 'unreachable'].includes(agent.status) && agent.state === 'idle';
      const trip = record(agent, seconds, () => {}, isOver);
      const result = { ...trip, status: agent.status, arrived: distance(agent.position, at(to)) < 0.5 };
      agent.dispose();
      return result;
    },
    /** A player's run along +X. `keys(feet, tick, player)` gives what else is held, and may give another `move`. */
    play(from, seconds, keys = () => ({}), isDone = () => false) {
      const player = navigation.addPlayer(node(from));
      const press = (feet, tick) => {
        const { move = [1, 0, 0], jump = false, slide = false } = keys(feet, tick, player);
        Object.assign(player.input, { jump, slide }).move.copyFrom(direction(move));
      };
      const result = record(player, seconds, press, () => isDone(local(player.position), player));
      player.dispose();
      return result;
    },
  };
}

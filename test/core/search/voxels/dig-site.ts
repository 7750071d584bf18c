import { HavokProbe } from '../../../../src/babylon/physics/havok-probe.ts';
import { VoxelColliders } from '../../../../src/babylon/voxels/voxel-colliders.ts';
import { BlockWorld } from '../../../../src/core/agents/block-world.ts';
import { bake } from '../../../../src/core/bake/bake.ts';
import { MOVES } from '../../../../src/core/moves/registry.ts';
import { finish } from '../../../../src/core/task.ts';
import { TICK } from '../../../../src/core/time.ts';
import { AIR } from '../../../../src/core/world/blocks/material.ts';
import { bakeNavigator, sceneForTest } from '../../../support/scene.ts';
import { at, BEDROCK, volumeOf } from './support.ts';

export const STRENGTH = 8;

/** A volume on real Havok, with a floor of bedrock whose top is at height 0. `fill` takes ranges of blocks. */
export async function digSite([x, y, z], buildOn, { blockSize = 1, delayTicks = 2 } = {}) {
  const volume = volumeOf(x, y + 1, z, { blockSize, origin: at(0, -blockSize, 0) });
  const fill = ([x0, x1 = x0], [y0, y1 = y0], [z0, z1 = z0], material) =>
    volume.fill(at(x0, y0 + 1, z0), at(x1, y1 + 1, z1), material);
  fill([0, x - 1], [-1], [0, z - 1], BEDROCK);
  buildOn(fill);
  const scene = await sceneForTest();
  new VoxelColliders(scene, volume);
  const probe = new HavokProbe(scene);
  const freshBake = () => finish(bake(probe, { moves: MOVES, bounds: volume.bounds }));
  const navigator = bakeNavigator(probe, { bounds: volume.bounds }, delayTicks);
  const world = new BlockWorld(navigator.world, navigator, volume, STRENGTH);
  const broken = [];
  volume.onEdit(
    (edit, material) => edit.material === AIR && broken.push({ ...at(edit.x, edit.y - 1, edit.z), material }),
  );

  function send(from, to, { digs = true } = {}) {
    const agent = navigator.world.addAgent(navigator, at(...from));
    if (digs) world.letDig(agent);
    agent.setTarget(at(...to));
    return agent;
  }

  function wait(ticks) {
    for (let tick = 0; tick < ticks; tick++) {
      world.tick();
      navigator.world.tick();
    }
  }

  /** Ticks until the agent arrives, and fails if any body is ever inside a block. */
  function run(agent, eachTick = () => {}, mostSeconds = 40) {
    const trip = { moves: new Set(), secondsDigging: 0, seconds: 0, firstPlan: undefined };
    for (let tick = 0; agent.status !== 'arrived' && trip.seconds < mostSeconds; trip.seconds += TICK) {
      eachTick(tick++);
      wait(1);
      trip.firstPlan ??= agent.journey.planner.route?.steps;
      if (agent.move) trip.moves.add(agent.move.move);
      if (agent.body.state === 'dig') trip.secondsDigging += TICK;
      for (const { body, motor } of navigator.world.agents) {
        const shape = body.state === 'slide' ? motor.shapes.sliding : motor.shapes.standing;
        if (probe.nearest(shape, body.position, 0)?.gap < -0.05) throw new Error('A body is inside a block.');
      }
    }
    return { ...trip, status: agent.status };
  }

  return { volume, navigator, world, fill, broken, freshBake, send, wait, run };
}

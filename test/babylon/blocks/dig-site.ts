import { Navigation, VoxelMap } from 'hotfoot';
import { TICK } from 'hotfoot/math';
import { useSlowWorkers } from '../../support/worker.ts';
import { at, userScene } from '../navigation/support.ts';

export const DIG_RATE = 8;
export const MATERIALS = {
  earth: { durability: 2 },
  wood: { durability: 5 },
  stone: { durability: 20 },
  bedrock: { durability: Infinity },
};

/** A scene of blocks alone, with a floor of bedrock whose top is at height 0. `fill` takes ranges of blocks. */
export async function digSite([x, y, z], buildOn, { blockSize = 1, delayTicks = 2, agentTypes } = {}) {
  const map = new VoxelMap(at(x, y + 1, z), MATERIALS);
  const fill = ([x0, x1 = x0], [y0, y1 = y0], [z0, z1 = z0], material) =>
    map.fill(at(x0, y0 + 1, z0), at(x1, y1 + 1, z1), material);
  fill([0, x - 1], [-1], [0, z - 1], 'bedrock');
  buildOn(fill);
  const { scene, floor, node } = await userScene();
  floor.dispose();
  const workers = useSlowWorkers({ delayTicks });
  const placed = { map, origin: at(0, -blockSize, 0), blockSize };
  const options = { autoUpdate: false, profile: { digRate: DIG_RATE }, agentTypes };
  const navigation = await Navigation.bake(scene, options);
  const blocks = navigation.addBlocks(map, placed);
  const freshBake = () => Navigation.bake(scene, { ...options, worker: false, blocks: [placed] });
  const broken = [];
  map.onEditObservable.add(({ block, material, previous }) => {
    if (material === 'air') broken.push({ x: block.x, y: block.y - 1, z: block.z, material: previous });
  });

  function send(from, to, agentOptions) {
    const agent = navigation.addAgent(node(at(...from)), agentOptions);
    agent.setTarget(at(...to));
    return agent;
  }

  function wait(ticks) {
    for (let tick = 0; tick < ticks; tick++) {
      workers.tick();
      navigation.update(TICK);
    }
  }

  /** Ticks until the agent arrives, and fails if any body is ever inside a block. */
  function run(agent, eachTick = () => {}, mostSeconds = 40) {
    const trip = { moves: new Set(), secondsDigging: 0, seconds: 0, firstPlan: undefined };
    for (let tick = 0; agent.status !== 'arrived' && trip.seconds < mostSeconds; trip.seconds += TICK) {
      eachTick(tick++);
      wait(1);
      trip.firstPlan ??= agent.path?.steps;
      if (agent.move) trip.moves.add(agent.move);
      if (agent.state === 'dig') trip.secondsDigging += TICK;
      for (const { body, core } of navigation.agents) {
        const shape = body.state === 'slide' ? core.motor.shapes.sliding : core.motor.shapes.standing;
        if (navigation.probe.nearest(shape, body.position, 0)?.gap < -0.05)
          throw new Error('A body is inside a block.');
      }
    }
    return { ...trip, status: agent.status };
  }

  return { map, blocks, navigation, fill, broken, freshBake, send, wait, run };
}

import { Character } from 'hotfoot/characters';
import { TICK } from 'hotfoot/math';
import { loadHumanoid } from '../../support/humanoids.ts';
import { playground } from '../../support/playground.ts';
import { floor } from '../../support/shapes.ts';

export const positionOf = (node) => node.getAbsolutePosition().clone();

/** A floor from x = -6 to 10 with these solids on it, a humanoid, and an agent at x = -4 that is not yet attached. */
export async function yard(solids = [], variant = {}, { isPlayer = false, ...bakeOptions } = {}) {
  const ground = await playground([floor([-6, 10]), ...solids], bakeOptions);
  const humanoid = await loadHumanoid(ground.scene, variant);
  const { navigation } = ground;
  const run = (seconds, afterTick = () => {}) => {
    for (let tick = 0; tick < seconds / TICK; tick++) {
      navigation.update(TICK);
      afterTick();
    }
  };
  const attach = (options, bodyOptions) => {
    const node = ground.node([-4, 0, 0]);
    const owner = isPlayer ? navigation.addPlayer(node, bodyOptions) : navigation.addAgent(node, bodyOptions);
    return Character.attach(owner, humanoid.model, options);
  };
  const poseOf = () =>
    humanoid.container.skeletons[0].bones.flatMap((bone) => positionOf(bone.getTransformNode()).asArray());
  return { ...ground, ...humanoid, run, attach, poseOf };
}

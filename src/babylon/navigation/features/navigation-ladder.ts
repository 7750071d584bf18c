import type { TransformNode } from '@babylonjs/core/Meshes/transformNode.js';
import type { Navigation } from '../navigation.ts';
import type { Ladder } from '../options.ts';

/** @internal */
export function addLadder({ upkeep, level, ladders }: Navigation, node: TransformNode): Ladder {
  upkeep.edit();
  const remove = level.addLadder(node);
  ladders.add(node);
  upkeep.edit();
  return {
    node,
    dispose: (): void => {
      ladders.delete(node);
      if (!upkeep.isDisposed) upkeep.edit(remove);
    },
  };
}

import type { Scene } from '@babylonjs/core/scene.js';
import { Navigation } from 'hotfoot';
import type { Bounds } from 'hotfoot/math';
import { physicsBodiesOf } from '../../babylon/physics/havok-plugin.ts';
import { HavokProbe } from '../../babylon/physics/havok-probe.ts';
import { setSurface } from '../../babylon/physics/surfaces.ts';
import { bake } from '../../core/bake/bake.ts';
import { MOVES } from '../../core/moves/registry.ts';
import { finishInSlices } from '../../core/task.ts';
import { surfaceOf } from '../layout/colliders.ts';
import type { Disposables, LevelContext } from '../level.ts';
import { type Arena, bakeOptions } from './arena.ts';

/** Bakes the scene itself and not a copy, for the levels that move their colliders and rebake by hand. */
export async function bakeCoreArena(context: LevelContext, disposables: Disposables, bounds: Bounds): Promise<Arena> {
  markSurfaces(context.scene);
  const probe = disposables.keep(new HavokProbe(context.scene));
  const baked = await finishInSlices(bake(probe, { bounds, moves: MOVES }), context);
  return {
    navigation: disposables.keep(Navigation.over(context.scene, probe, baked, bakeOptions(context))),
    bounds,
    disposables,
  };
}

/** Tells a probe of the scene itself what the layout's colliders are made of. */
export function markSurfaces(scene: Scene): void {
  for (const body of physicsBodiesOf(scene)) {
    const surface = surfaceOf(body);
    if (surface) setSurface(body, surface);
  }
}

import type { Scene } from '@babylonjs/core/scene.js';
import type { Bounds } from 'hotfoot/math';
import { startService } from '../../babylon/navigation/service.ts';
import { physicsBodiesOf } from '../../babylon/physics/havok-plugin.ts';
import { HavokProbe } from '../../babylon/physics/havok-probe.ts';
import { setSurface } from '../../babylon/physics/surfaces.ts';
import { Navigator } from '../../core/agents/navigator.ts';
import { bake } from '../../core/bake/bake.ts';
import { MOVES } from '../../core/moves/registry.ts';
import { finishInSlices } from '../../core/task.ts';
import { surfaceOf } from '../layout/colliders.ts';
import type { Disposables, LevelContext } from '../level.ts';

/** A level that is built and baked, with nobody in it yet. */
export interface Arena {
  readonly navigator: Navigator;
  readonly bounds: Bounds;
  readonly bakeMs: number;
  /** The game disposes of these in the end. */
  readonly disposables: Disposables;
}

/** Bakes, for the runner's profile, whatever colliders the scene has within the bounds. */
export async function bakeArena(context: LevelContext, disposables: Disposables, bounds: Bounds): Promise<Arena> {
  const startedAt = performance.now();
  markSurfaces(context.scene);
  const probe = disposables.keep(new HavokProbe(context.scene));
  const baked = await finishInSlices(bake(probe, { bounds, moves: MOVES }), context);
  const navigator = new Navigator(probe, baked, disposables.keep(startService(context)));
  return { navigator, bounds, bakeMs: performance.now() - startedAt, disposables };
}

/** Tells a probe of the scene itself what the layout's colliders are made of. */
export function markSurfaces(scene: Scene): void {
  for (const body of physicsBodiesOf(scene)) {
    const surface = surfaceOf(body);
    if (surface) setSurface(body, surface);
  }
}

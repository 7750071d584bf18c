import { HavokProbe } from '../../babylon/physics/havok-probe.ts';
import { bake } from '../../nav/grid/bake.ts';
import { Navigator } from '../../nav/navigator.ts';
import type { Task } from '../../nav/task.ts';
import type { Bounds } from '../../nav/vec3.ts';
import { type Belongings, type LevelContext, timed } from '../level.ts';

/** A level that is built and baked, with nobody in it yet. */
export interface Arena {
  readonly navigator: Navigator;
  readonly bounds: Bounds;
  readonly bakeMs: number;
  /** The game disposes of these in the end. */
  readonly belongings: Belongings;
}

/** Bakes, for the runner's profile, whatever colliders the scene has within the bounds. */
export function* bakeArena({ scene, service }: LevelContext, belongings: Belongings, bounds: Bounds): Task<Arena> {
  const probe = belongings.keep(new HavokProbe(scene));
  const { result, ms } = yield* timed(bake(probe, { bounds }));
  return { navigator: new Navigator(probe, result, service), bounds, bakeMs: ms, belongings };
}

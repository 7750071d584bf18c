import type { Bounds } from 'hotfoot/math';
import { HavokProbe } from '../../babylon/physics/havok-probe.ts';
import { Navigator } from '../../core/agents/navigator.ts';
import { bake } from '../../core/bake/bake.ts';
import { MOVES } from '../../core/moves/registry.ts';
import type { Task } from '../../core/task.ts';
import { type Disposables, type LevelContext, timed } from '../level.ts';

/** A level that is built and baked, with nobody in it yet. */
export interface Arena {
  readonly navigator: Navigator;
  readonly bounds: Bounds;
  readonly bakeMs: number;
  /** The game disposes of these in the end. */
  readonly disposables: Disposables;
}

/** Bakes, for the runner's profile, whatever colliders the scene has within the bounds. */
export function* bakeArena({ scene, service }: LevelContext, disposables: Disposables, bounds: Bounds): Task<Arena> {
  const probe = disposables.keep(new HavokProbe(scene));
  const { result, ms } = yield* timed(bake(probe, { moves: MOVES, bounds }));
  return { navigator: new Navigator(probe, result, service), bounds, bakeMs: ms, disposables };
}

import { type Bounds, union } from '../core/vec3.ts';
import type { Solid } from '../core/world/solid.ts';
import type { Havok } from './shapes.ts';
import { HavokWorld } from './world.ts';

/** Solids that were added to a level together. */
export interface Fixture {
  readonly bounds: Bounds;
  dispose(): void;
}

/**
 * A level's solids, as the bake sees them and as bodies meet them. These are two worlds, not two collision layers of
 * one, because a layer belongs to a shape, and shapes are shared with the user's own bodies.
 */
export class HavokLevel {
  /** The fixtures and the baked movers. */
  readonly baked: HavokWorld;
  /** The fixtures and the solid movers. */
  readonly live: HavokWorld;
  private readonly changes: Bounds[] = [];

  constructor(readonly havok: Havok) {
    this.baked = new HavokWorld(havok);
    this.live = new HavokWorld(havok);
  }

  /** Takes one solid or more. */
  add(solids: readonly Solid[]): Fixture {
    const baked = solids.map((solid) => this.baked.add(solid));
    const live = baked.map((collider) => this.live.add(collider.solid, collider.bounds()));
    const bounds = baked.map((collider) => collider.bounds()).reduce(union);
    this.noteChange(bounds);
    return {
      bounds,
      dispose: (): void => {
        for (const collider of [...baked, ...live]) collider.dispose();
        this.noteChange(bounds);
      },
    };
  }

  noteChange(bounds: Bounds): void {
    this.changes.push(bounds);
  }

  /** Where the baked world has changed since the last call. */
  takeChanges(): Bounds[] {
    return this.changes.splice(0);
  }

  dispose(): void {
    this.baked.dispose();
    this.live.dispose();
  }
}

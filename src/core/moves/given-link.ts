import type { BakeContext } from '../bake/bake-context.ts';
import type { Profile } from '../motor/profile.ts';
import type { Bounds, Vec3 } from '../vec3.ts';
import type { Move } from './move.ts';

/** What a given link knows of one agent type's ground. */
export interface LinkSetting {
  readonly type: string;
  /** The very object that the type's bodies have. */
  readonly profile: Profile;
  readonly context: BakeContext;
  /** The standing place for a point, if it is on the ground. */
  placeOf(point: Vec3): number | undefined;
  addLink(link: { from: number; to: number; via: Vec3[]; seconds: number }): void;
}

/**
 * A way that no scan of the level would find, such as a teleporter or a lift. Its links join the baked ones in the
 * graph, and its move is given all the time that it takes.
 */
export interface GivenLink {
  readonly move: Move;
  /** The ground that its links depend on. They are found again after an edit near it. */
  readonly regions: readonly Bounds[];
  isEnabled: boolean;
  findLinks(setting: LinkSetting): void;
}

import { createProfile, type Profile } from '../../core/motor/profile.ts';
import type { Move } from '../../core/moves/move.ts';
import { MOVES } from '../../core/moves/registry.ts';
import { clone, type Vec3 } from '../../core/vec3.ts';
import { checkPoint } from './arguments.ts';
import type { NavigationOptions, PlannerOptions } from './options.ts';
import { adoptMoves } from './user-move.ts';

/** The name of the type that the `profile` option describes. */
export const DEFAULT_TYPE = 'default';

export interface AgentType {
  readonly profile: Profile;
  /** Only if it plans by waypoints: the user's own. */
  readonly waypoints: readonly Vec3[] | undefined;
}

/** The types that the options ask for, by name, with the default first. */
export function typesOf(options: NavigationOptions): Map<string, AgentType> {
  const first = { profile: createProfile(options.profile), waypoints: waypointsOf(options) };
  const types = new Map<string, AgentType>([[DEFAULT_TYPE, first]]);
  for (const [name, type] of Object.entries(options.agentTypes ?? {})) {
    if (name === DEFAULT_TYPE) throw new RangeError(`agentTypes cannot have "${name}". Use the profile option for it.`);
    try {
      const { planner, waypoints, ...changes } = type ?? {};
      types.set(name, { profile: createProfile(changes), waypoints: waypointsOf({ planner, waypoints }) });
    } catch (error) {
      throw new RangeError(`agentTypes.${name}: ${(error as Error).message}`, { cause: error });
    }
  }
  return types;
}

function waypointsOf({ planner = 'grid', waypoints }: PlannerOptions): Vec3[] | undefined {
  if (planner !== 'grid' && planner !== 'waypoints') {
    throw new RangeError(`planner must be 'grid' or 'waypoints', not ${planner}.`);
  }
  if (waypoints === undefined) return planner === 'grid' ? undefined : [];
  if (planner === 'grid') throw new RangeError("waypoints need planner: 'waypoints'.");
  if (!Array.isArray(waypoints)) throw new TypeError(`waypoints must be an array, not ${waypoints}.`);
  return waypoints.map((point, index) => clone(checkPoint(`waypoints[${index}]`, point)));
}

/** The user's moves come first, so that they win where a player's key could start several. */
export function movesOf({ moves = [] }: NavigationOptions): Move[] {
  return [...adoptMoves(moves), ...MOVES];
}

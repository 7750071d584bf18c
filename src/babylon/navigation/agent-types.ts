import { createProfile, type Profile } from '../../core/motor/profile.ts';
import type { Move } from '../../core/moves/move.ts';
import { MOVES } from '../../core/moves/registry.ts';
import type { NavigationOptions } from './options.ts';
import { adoptMoves } from './user-move.ts';

/** The name of the type that the `profile` option describes. */
export const DEFAULT_TYPE = 'default';

export interface AgentType {
  readonly profile: Profile;
}

/** The types that the options ask for, by name, with the default first. */
export function typesOf({ profile, agentTypes = {} }: NavigationOptions): Map<string, AgentType> {
  const types = new Map<string, AgentType>([[DEFAULT_TYPE, { profile: createProfile(profile) }]]);
  for (const [name, changes] of Object.entries(agentTypes)) {
    if (name === DEFAULT_TYPE) throw new RangeError(`agentTypes cannot have "${name}". Use the profile option for it.`);
    try {
      types.set(name, { profile: createProfile(changes) });
    } catch (error) {
      throw new RangeError(`agentTypes.${name}: ${(error as Error).message}`, { cause: error });
    }
  }
  return types;
}

/** The user's moves come first, so that they win where a player's key could start several. */
export function movesOf({ moves = [] }: NavigationOptions): Move[] {
  return [...adoptMoves(moves), ...MOVES];
}

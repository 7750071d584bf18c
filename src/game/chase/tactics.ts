import type { Body, Profile } from 'hotfoot';
import { distance, type Vec3 } from 'hotfoot/math';

interface Hunter {
  readonly body: Body;
  readonly profile: Profile;
}

/** Names a place for a hunter to head for, or nothing if it should head for the player. */
export type Tactic = (hunter: Hunter, player: Body, goals: readonly Vec3[]) => Vec3 | undefined;

/** Makes for the goal nearest the player, if it can be there first. */
export const ambush: Tactic = ({ body }: Hunter, { position }: Body, goals: readonly Vec3[]): Vec3 | undefined => {
  const [nearest] = goals.toSorted((a, b) => distance(a, position) - distance(b, position));
  return nearest && distance(body.position, nearest) < distance(position, nearest) ? nearest : undefined;
};

import type { Body, Profile } from 'hotfoot';
import { directionAcross, distance, length2d, type Vec3, vec3 } from 'hotfoot/math';

interface Hunter {
  readonly body: Body;
  readonly profile: Profile;
}

/** Names a place for a hunter to head for, or nothing if it should head for the player. */
export type Tactic = (hunter: Hunter, player: Body, goals: readonly Vec3[]) => Vec3 | undefined;

const LONGEST_LEAD_SECONDS = 2.5;
/** The cosine of the angle off the player's course within which a chaser is already in the way. */
const IN_THE_WAY = 0.85;

const follow: Tactic = () => undefined;

/** Aims where the player will be by the time it gets there, and `aside` times as far to one side of that. */
function headOff(aside: number): Tactic {
  return ({ body, profile }: Hunter, { position, velocity }: Body): Vec3 | undefined => {
    const feet = body.position;
    const towardsMe = directionAcross(position, feet);
    const approach = velocity.x * towardsMe.x + velocity.z * towardsMe.z;
    if (approach >= IN_THE_WAY * length2d(velocity.x, velocity.z)) return undefined;
    const seconds = Math.min(LONGEST_LEAD_SECONDS, distance(feet, position) / profile.runSpeed);
    const [aheadX, aheadZ] = [velocity.x * seconds, velocity.z * seconds];
    return vec3(position.x + aheadX + aheadZ * aside, position.y, position.z + aheadZ - aheadX * aside);
  };
}

/** Makes for the goal nearest the player, if it can be there first. */
export const ambush: Tactic = ({ body }: Hunter, { position }: Body, goals: readonly Vec3[]): Vec3 | undefined => {
  const [nearest] = goals.toSorted((a, b) => distance(a, position) - distance(b, position));
  return nearest && distance(body.position, nearest) < distance(position, nearest) ? nearest : undefined;
};

/** A pack deals these out in turn. */
export const TACTICS: readonly Tactic[] = [follow, headOff(0), ambush, headOff(0.5), follow, headOff(-0.5)];

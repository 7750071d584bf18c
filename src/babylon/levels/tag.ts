import type { Vec3 } from '../../core/vec3.ts';

export const ROLES = [
  'spawn',
  'chaser',
  'relic',
  'exit',
  'waypoint',
  'gate',
  'lever',
  'fire',
  'quicksand',
  'scenery',
] as const;
const SOLID_ROLES: readonly Role[] = ['gate', 'breakable', 'fire', 'quicksand'];
export const AGENTS = ['runner', 'sand-creature'] as const;

/** A node with a durability and no other role is `breakable`. */
export type Role = (typeof ROLES)[number] | 'breakable';

/** What a node's glTF `extras` say that it is. */
export interface Tag {
  /** The node's name. */
  node: string;
  role: Role;
  /** The node's origin. */
  position: Vec3;
  /** The name of the gate that a lever works. */
  gate?: string;
  /** Whether a gate starts open. */
  isOpen?: boolean;
  /** The kind of body that a chaser has. */
  agent?: (typeof AGENTS)[number];
  durability?: number;
}

/** Whether bodies collide with a part that has this tag. */
export function isSolid(tag: Tag | undefined): boolean {
  return tag === undefined || SOLID_ROLES.includes(tag.role);
}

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
  'ladder',
  'platform',
  'link',
  'area',
] as const;
const SOLID_ROLES: readonly Role[] = ['gate', 'breakable', 'fire', 'quicksand', 'ladder', 'platform'];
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
  /** Where a link ends, or a platform's other stops: the origins of the nodes that it names. */
  to?: Vec3[];
  /** How long a link takes, or a platform from one stop to the next. */
  seconds?: number;
  /** The seconds for which a platform stands at each stop. */
  wait?: number;
  isTwoWay?: boolean;
  /** An area's name and its effects, as `addArea` takes them. */
  area?: { name: string; cost?: number; speed?: number; damagePerSecond?: number };
}

/** Whether bodies collide with a part that has this tag. */
export function isSolid(tag: Tag | undefined): boolean {
  return tag === undefined || SOLID_ROLES.includes(tag.role);
}

/** The mesh of any other tag only marks a place or a volume. */
export function isDrawn(tag: Tag | undefined): boolean {
  return isSolid(tag) || tag?.role === 'scenery' || tag?.role === 'link';
}

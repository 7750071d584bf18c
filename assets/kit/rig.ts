/** A point in metres, or pitch, yaw and roll in degrees. Models face +Z, with Y up and their left at +X. */
export type Triple = readonly [number, number, number];

export interface RigJoint {
  readonly name: string;
  readonly parent?: string;
  /** At rest, in the model's space. */
  readonly at: Triple;
}

/** Parents come before their children. */
export type Rig = readonly RigJoint[];

export const SIDES = [
  { side: 'Left', sign: 1 },
  { side: 'Right', sign: -1 },
] as const;

export type Side = (typeof SIDES)[number];

export function jointIndex(rig: Rig, name: string): number {
  const index = rig.findIndex((joint) => joint.name === name);
  if (index < 0) throw new Error(`The rig has no joint "${name}".`);
  return index;
}

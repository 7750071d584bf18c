/** For each joint, its rotation (x, y, z, w) and then its position, both relative to its parent. */
export type Pose = Float32Array;

export const JOINT_FLOATS = 7;
export const POSITION_OFFSET = 4;

export function createPose(jointCount: number): Pose {
  return new Float32Array(jointCount * JOINT_FLOATS);
}

/** A rotation and its negative are the same turn; this is the sign that takes `b` the short way to `a`. */
export function nearSign(a: Pose, b: Pose, at: number): number {
  const dot = a[at] * b[at] + a[at + 1] * b[at + 1] + a[at + 2] * b[at + 2] + a[at + 3] * b[at + 3];
  return dot < 0 ? -1 : 1;
}

export function normalizeRotation(pose: Pose, at: number): void {
  const length = Math.sqrt(pose[at] ** 2 + pose[at + 1] ** 2 + pose[at + 2] ** 2 + pose[at + 3] ** 2);
  for (let i = at; i < at + POSITION_OFFSET; i++) pose[i] /= length;
}

/** Moves the joint whose numbers begin at `at` a share of the way to its place in `target`. */
export function blendJoint(pose: Pose, target: Pose, at: number, share: number): void {
  const sign = nearSign(pose, target, at);
  for (let i = 0; i < JOINT_FLOATS; i++) {
    const goal = i < POSITION_OFFSET ? sign * target[at + i] : target[at + i];
    pose[at + i] += (goal - pose[at + i]) * share;
  }
  normalizeRotation(pose, at);
}

/** Tips a joint forwards, about its parent's X axis. */
export function pitchJoint(pose: Pose, at: number, radians: number): void {
  const sin = Math.sin(radians / 2);
  const cos = Math.cos(radians / 2);
  const x = pose[at];
  const y = pose[at + 1];
  const z = pose[at + 2];
  const w = pose[at + 3];
  pose[at] = cos * x + sin * w;
  pose[at + 1] = cos * y - sin * z;
  pose[at + 2] = cos * z + sin * y;
  pose[at + 3] = cos * w - sin * x;
}

export function samplePose(out: Pose, frames: readonly Pose[], phase: number): void {
  const place = phase * (frames.length - 1);
  const before = Math.min(Math.floor(place), frames.length - 2);
  out.set(frames[before]);
  for (let at = 0; at < out.length; at += JOINT_FLOATS) blendJoint(out, frames[before + 1], at, place - before);
}

import { Quaternion, Vector3 } from '@babylonjs/core/Maths/math.vector.js';
import { clamp } from '../../../core/vec3.ts';
import { createPose, JOINT_FLOATS, POSITION_OFFSET, type Pose } from './pose.ts';
import type { Joint, Leg, Limb } from './rig.ts';

/** A limb is never pulled quite straight, where its bend would have no direction. */
export const FULLEST_STRETCH = 0.998;
const TIGHTEST_FOLD = 0.22;
/** With a sine below this, a limb's bend does not show its hinge. */
const NEARLY_STRAIGHT = 0.1;
/** In metres. A limb that is this near its target is left as the clip has it. */
const CLOSE_ENOUGH = 0.0005;

const local = new Quaternion();
const swing = new Quaternion();
const first = new Vector3();
const second = new Vector3();
const hinge = new Vector3();
const across = new Vector3();
const RIGHT = Vector3.Right();

export function restPose(joints: readonly Joint[]): Pose {
  const pose = createPose(joints.length);
  for (const [index, { offset }] of joints.entries()) pose.set([0, 0, 0, 1, ...offset.asArray()], index * JOINT_FLOATS);
  return pose;
}

/** A pose, with each joint's place in figure space kept up to date as the pose is changed. */
export class Armature {
  readonly pose: Pose;
  readonly positions: readonly Vector3[];
  readonly rotations: readonly Quaternion[];

  constructor(private readonly joints: readonly Joint[]) {
    this.pose = createPose(joints.length);
    this.positions = joints.map(() => new Vector3());
    this.rotations = joints.map(() => new Quaternion());
    this.load(restPose(joints));
  }

  load(pose: Pose): void {
    this.pose.set(pose);
    this.solveFrom(0);
  }

  /** Gives a joint this rotation in figure space. What it carries goes with it. */
  orient(joint: number, rotation: Quaternion): void {
    const { parent } = this.joints[joint];
    if (parent < 0) local.copyFrom(rotation);
    else this.rotations[parent].conjugateToRef(local).multiplyInPlace(rotation);
    local.normalize().toArray(this.pose, joint * JOINT_FLOATS);
    this.solveFrom(joint);
  }

  /** Adds a turn about the axes of figure space. */
  turn(joint: number, turn: Quaternion): void {
    this.orient(joint, turn.multiplyToRef(this.rotations[joint], swing));
  }

  /** Moves the whole figure. */
  shift(x: number, y: number, z: number): void {
    for (const position of this.positions) position.addInPlaceFromFloats(x, y, z);
    this.positions[0].toArray(this.pose, POSITION_OFFSET);
  }

  /** Turns the whole figure about the origin. */
  lean(turn: Quaternion): void {
    this.positions[0].applyRotationQuaternionInPlace(turn).toArray(this.pose, POSITION_OFFSET);
    this.turn(0, turn);
  }

  ballOf({ end, ball }: Leg, out: Vector3): Vector3 {
    return ball.applyRotationQuaternionToRef(this.rotations[end], out).addInPlace(this.positions[end]);
  }

  /**
   * Two-bone inverse kinematics: brings the hand or foot as near to `target` as it goes, and gives it `rotation`.
   * The limb bends in the plane that it already has, and only the way that its joint goes.
   */
  reach(limb: Limb, target: Vector3, rotation: Quaternion): void {
    const { positions } = this;
    const { upper, end } = limb;
    if (Vector3.Distance(positions[end], target) > CLOSE_ENOUGH) {
      this.fold(limb, Vector3.Distance(positions[upper], target));
      positions[end].subtractToRef(positions[upper], first).normalize();
      target.subtractToRef(positions[upper], second).normalize();
      this.turn(upper, Quaternion.FromUnitVectorsToRef(first, second, swing));
    }
    this.orient(end, rotation);
  }

  /** Straightens a knee or an elbow that is bent the wrong way. */
  limit(limb: Limb): void {
    const bent = this.measureBend(limb);
    if (bent < 0) this.turn(limb.lower, Quaternion.RotationAxisToRef(hinge, -bent, swing));
  }

  /** Bends the knee or elbow until the limb spans this many metres. */
  private fold(limb: Limb, metres: number): void {
    const bent = this.measureBend(limb);
    const a = first.length();
    const b = second.length();
    const span = clamp(metres, (a + b) * TIGHTEST_FOLD, (a + b) * FULLEST_STRETCH);
    const wanted = Math.acos(clamp((span * span - a * a - b * b) / (2 * a * b), -1, 1));
    this.turn(limb.lower, Quaternion.RotationAxisToRef(hinge, wanted - bent, swing));
  }

  /** In radians, from straight. It leaves the two bones in `first` and `second`, and the axis in `hinge`. */
  private measureBend({ upper, lower, end, bend }: Limb): number {
    const { positions } = this;
    positions[lower].subtractToRef(positions[upper], first);
    positions[end].subtractToRef(positions[lower], second);
    Vector3.CrossToRef(first, second, across);
    RIGHT.applyRotationQuaternionToRef(this.rotations[upper], hinge).scaleInPlace(bend);
    if (across.dot(hinge) > NEARLY_STRAIGHT * first.length() * second.length()) hinge.copyFrom(across).normalize();
    return Math.atan2(across.dot(hinge), first.dot(second));
  }

  /** Works out a joint and its descendants, which follow it in the list. */
  private solveFrom(start: number): void {
    const { joints, pose, positions, rotations } = this;
    for (let joint = start; joint < joints.length; joint++) {
      const { parent } = joints[joint];
      if (joint > start && parent < start) return;
      Quaternion.FromArrayToRef(pose, joint * JOINT_FLOATS, rotations[joint]);
      Vector3.FromArrayToRef(pose, joint * JOINT_FLOATS + POSITION_OFFSET, positions[joint]);
      if (parent < 0) continue;
      positions[joint].applyRotationQuaternionInPlace(rotations[parent]).addInPlace(positions[parent]);
      rotations[parent].multiplyToRef(rotations[joint], rotations[joint]);
    }
  }
}

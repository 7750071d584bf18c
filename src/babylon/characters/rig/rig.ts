import { Vector3 } from '@babylonjs/core/Maths/math.vector.js';
import { SIDES } from './bone-names.ts';
import type { HumanoidBones } from './find-humanoid.ts';
import { type Branch, commonAncestor, isBelow, pathBetween, type Tree } from './tree.ts';

export interface Joint extends Branch {
  /** From the parent, at rest. */
  readonly offset: Vector3;
}

export interface Limb {
  readonly upper: number;
  readonly lower: number;
  /** The hand or the foot. */
  readonly end: number;
  readonly length: number;
  /** 1 for a knee and -1 for an elbow: the sign of its bend about X. */
  readonly bend: 1 | -1;
}

export interface Leg extends Limb {
  readonly toes: number | undefined;
  /** From the ankle to the ball of the foot, about which the heel lifts. */
  readonly ball: Vector3;
}

/** Which joints do what. Pairs are left, then right. */
export interface Humanoid {
  readonly hips: number;
  /** From above the hips to where the arms join. */
  readonly back: readonly number[];
  /** From above the back to the head, which is the last. */
  readonly neck: readonly number[];
  readonly arms: readonly Limb[];
  readonly legs: readonly Leg[];
  /** What an action takes while the legs run on. */
  readonly upperBody: readonly number[];
  readonly ankleHeight: number;
}

/**
 * A skeleton in figure space: in metres, standing on the origin, facing +Z with Y up and its left at +X. At rest no
 * joint is turned and the limbs hang straight down, whatever the model's own axes and rest pose.
 */
export interface Rig {
  readonly joints: readonly Joint[];
  readonly humanoid: Humanoid | undefined;
}

export interface HumanoidRig extends Rig {
  readonly humanoid: Humanoid;
}

/** With no toes to go by, the ball of the foot is this share of the leg ahead of the ankle. */
const BALL_AHEAD = 0.17;

export function describeHumanoid(joints: readonly Joint[], bones: HumanoidBones, ankleHeight: number): Humanoid {
  const between = (from: number, to: number): Vector3 =>
    pathBetween(joints, from, to).reduce((sum, joint) => sum.add(joints[joint].offset), Vector3.Zero());
  const limb = (upper: number, lower: number, end: number, bend: 1 | -1): Limb => {
    return { upper, lower, end, bend, length: between(upper, lower).length() + between(lower, end).length() };
  };
  const arms = SIDES.map((side) => limb(bones[`${side}UpperArm`], bones[`${side}LowerArm`], bones[`${side}Hand`], -1));
  const legs = SIDES.map((side): Leg => {
    const leg = limb(bones[`${side}UpperLeg`], bones[`${side}LowerLeg`], bones[`${side}Foot`], 1);
    const toes = bones[`${side}Toes`];
    const ball = toes === undefined ? new Vector3(0, -ankleHeight, BALL_AHEAD * leg.length) : between(leg.end, toes);
    return { ...leg, toes, ball };
  });
  const upperEnds = [bones.head, ...arms.map(({ upper }) => upper)];
  const chest = commonAncestor(joints, upperEnds);
  const hips = commonAncestor(joints, [chest, ...legs.map(({ upper }) => upper)]);
  const back = pathBetween(joints, hips, chest);
  const neck = pathBetween(joints, chest, bones.head);
  return { hips, back, neck, arms, legs, ankleHeight, upperBody: upperBodyOf(joints, hips, upperEnds) };
}

function upperBodyOf(tree: Tree, hips: number, ends: readonly number[]): number[] {
  const starts = ends.map((end) => pathBetween(tree, hips, end)[0]);
  return [...tree.keys()].filter((joint) => starts.some((start) => joint === start || isBelow(tree, joint, start)));
}

import type { Animation } from '@babylonjs/core/Animations/animation.js';
import type { AnimationGroup, TargetedAnimation } from '@babylonjs/core/Animations/animationGroup.js';
import { Matrix, Quaternion, Vector3 } from '@babylonjs/core/Maths/math.vector.js';
import { clamp } from '../../../core/vec3.ts';
import { Armature } from '../rig/armature.ts';
import type { Measurement } from '../rig/measure-model.ts';
import { decompose, type ModelBone, matrixOf, type Transform } from '../rig/model-bones.ts';
import { createPose, JOINT_FLOATS, POSITION_OFFSET, type Pose } from '../rig/pose.ts';
import type { HumanoidRig } from '../rig/rig.ts';
import { pathTo } from '../rig/tree.ts';

/** Frames a second. A short clip gets more, so that the moments at which its feet land can be told. */
const SAMPLE_RATE = 40;
const STEPS = { least: 40, most: 400 };

export function secondsOf(group: AnimationGroup): number {
  return group.getLength() / Math.abs(group.speedRatio || 1);
}

/** An animation group as evenly spaced poses of the rig. Bones that it leaves alone stay as the model has them. */
export function sampleGroup(group: AnimationGroup, tree: readonly ModelBone[], measurement: Measurement): Pose[] {
  const { rig, boneOfJoint, sockets } = measurement;
  // A whole number of samples to each key keeps the keys' own poses.
  const keySteps = Math.max(1, ...group.targetedAnimations.map(({ animation }) => animation.getKeys().length - 1));
  const wanted = Math.max(STEPS.least, group.getLength() * SAMPLE_RATE);
  const steps = Math.min(STEPS.most, keySteps * Math.ceil(wanted / keySteps));
  const [first, last] = group.speedRatio < 0 ? [group.to, group.from] : [group.from, group.to];
  const tracks = tree.map(({ target }) => group.targetedAnimations.filter((track) => track.target === target));
  return Array.from({ length: steps + 1 }, (_, step) => {
    const locals = sampleBones(tree, tracks, first + ((last - first) * step) / steps);
    const pose = createPose(rig.joints.length);
    for (const [joint, bone] of boneOfJoint.entries()) {
      const socket = sockets[joint];
      const place = joint === 0 ? Vector3.TransformCoordinates : Vector3.TransformNormal;
      socket.turnFor(locals[bone].rotation).toArray(pose, joint * JOINT_FLOATS);
      place(locals[bone].position, socket.toFigure).toArray(pose, joint * JOINT_FLOATS + POSITION_OFFSET);
    }
    return pose;
  });
}

/** Each bone at a frame, relative to the parent that it is listed under. */
function sampleBones(tree: readonly ModelBone[], tracks: readonly TargetedAnimation[][], frame: number): Transform[] {
  const locals: Transform[] = [];
  const inModel = (bone: number): Matrix =>
    pathTo(tree, bone).reduce((matrix, index) => matrixOf(locals[index]).multiply(matrix), Matrix.Identity());
  for (const [bone, { rest, parent, trueParent }] of tree.entries()) {
    const local = { ...rest, position: rest.position.clone(), rotation: rest.rotation.clone() };
    if (trueParent === undefined) {
      for (const { animation } of tracks[bone]) applyTrack(local, animation, frame);
      locals.push(local);
      continue;
    }
    const toTrueParent = inModel(parent).multiply(Matrix.Invert(inModel(trueParent)));
    const own = decompose(matrixOf(local).multiply(toTrueParent), rest.scaling);
    for (const { animation } of tracks[bone]) applyTrack(own, animation, frame);
    locals.push(decompose(matrixOf(own).multiply(toTrueParent.invert()), rest.scaling));
  }
  return locals;
}

function applyTrack(local: Transform, animation: Animation, frame: number): void {
  const [property, axis] = animation.targetPropertyPath as [string, ('x' | 'y' | 'z')?];
  const keys = animation.getKeys();
  if (!keys?.length) return;
  const value = animation.evaluate(clamp(frame, keys[0].frame, keys[keys.length - 1].frame));
  const assign = (vector: Vector3): Vector3 =>
    axis ? Object.assign(vector, { [axis]: value }) : vector.copyFrom(value);
  if (property === 'position') assign(local.position);
  if (property === 'rotation') Quaternion.FromEulerVectorToRef(assign(local.rotation.toEulerAngles()), local.rotation);
  if (property === 'rotationQuaternion' && !axis) local.rotation.copyFrom(value).normalize();
  if (property === '_matrix') (value as Matrix).decompose(undefined, local.rotation, local.position);
}

/** Takes out the ground that a clip covers from its first frame to its last, since the body covers that. */
export function holdOnTheSpot({ joints, humanoid }: HumanoidRig, frames: readonly Pose[], alsoHeight: boolean): void {
  const armature = new Armature(joints);
  const [start, end] = [frames[0], frames[frames.length - 1]].map((frame) => {
    armature.load(frame);
    return armature.positions[humanoid.hips].clone();
  });
  const travel = end.subtract(start).multiplyByFloats(1, Number(alsoHeight), 1);
  for (const [index, frame] of frames.entries()) {
    const root = Vector3.FromArray(frame, POSITION_OFFSET);
    root.subtract(travel.scale(index / (frames.length - 1))).toArray(frame, POSITION_OFFSET);
  }
}

/** Gives the body's bones their own lengths, with the hips and the feet where the clip has them. */
export function keepBoneLengths({ joints, humanoid }: HumanoidRig, frames: readonly Pose[]): void {
  const { hips, legs, arms, neck } = humanoid;
  const tips = [...neck, ...arms.map(({ end }) => end), ...legs.map(({ toes, end }) => toes ?? end)];
  const rigid = new Set(tips.flatMap((tip) => pathTo(joints, tip).slice(1)));
  const [stretched, armature] = [new Armature(joints), new Armature(joints)];
  for (const frame of frames) {
    stretched.load(frame);
    for (const joint of rigid) joints[joint].offset.toArray(frame, joint * JOINT_FLOATS + POSITION_OFFSET);
    armature.load(frame);
    const { x, y, z } = stretched.positions[hips].subtract(armature.positions[hips]);
    armature.shift(x, y, z);
    for (const leg of legs) armature.reach(leg, stretched.positions[leg.end], stretched.rotations[leg.end]);
    frame.set(armature.pose);
  }
}

import { Vector3 } from '@babylonjs/core/Maths/math.vector.js';
import type { Vec3 } from '../../../core/vec3.ts';
import { restPose } from '../rig/armature.ts';
import { findByName } from '../rig/bone-names.ts';
import type { HumanoidBones } from '../rig/find-humanoid.ts';
import { JOINT_FLOATS, normalizeRotation, POSITION_OFFSET, type Pose } from '../rig/pose.ts';
import { describeHumanoid, type HumanoidRig } from '../rig/rig.ts';
import { type Clip, createClip, type Playback } from './clip.ts';

/** Hotfoot's clips, on the rig that they were drawn for. */
export interface PackedClips {
  readonly joints: ReadonlyArray<readonly [name: string, parent: number, x: number, y: number, z: number]>;
  readonly ankleHeight: number;
  readonly clips: readonly PackedClip[];
}

export interface PackedClip {
  readonly name: string;
  readonly seconds: number;
  readonly playback: Playback;
  /** Where the edge is, for a clip whose root moves past one. */
  readonly edge?: Vec3;
  readonly frameCount: number;
  /** What `packFrames` gave. */
  readonly frames: string;
}

/** A quarter of a millimetre, or a thirtieth of a degree. */
const STEPS_PER_UNIT = 4096;
const RADIX = 36;

/** Each number of a pose as a list of its changes from frame to frame, with the zeros left out. Gzip likes that. */
export function packFrames(frames: readonly Pose[], rest: Pose): string {
  const steps = (value: number): number => Math.round(value * STEPS_PER_UNIT);
  return Array.from(rest, (atRest, at) =>
    frames
      .map((frame, index) => steps(frame[at]) - steps(frames[index - 1]?.[at] ?? atRest))
      .map((change) => (change === 0 ? '' : change.toString(RADIX)))
      .join(',')
      .replace(/,+$/, ''),
  ).join(';');
}

export function unpackClips(packed: PackedClips): { rig: HumanoidRig; clips: Clip[] } {
  const joints = packed.joints.map(([name, parent, x, y, z]) => ({ name, parent, offset: new Vector3(x, y, z) }));
  const humanoid = describeHumanoid(joints, findByName(joints, {}) as HumanoidBones, packed.ankleHeight);
  return { rig: { joints, humanoid }, clips: packed.clips.map((clip) => unpackClip(clip, restPose(joints))) };
}

function unpackClip({ name, seconds, playback, edge, frameCount, frames: text }: PackedClip, rest: Pose): Clip {
  const frames = Array.from({ length: frameCount }, () => rest.slice());
  for (const [at, channel] of text.split(';').entries()) {
    const changes = channel.split(',');
    let steps = 0;
    for (const [index, frame] of frames.entries()) {
      steps += Number.parseInt(changes[index] || '0', RADIX);
      frame[at] += steps / STEPS_PER_UNIT;
    }
  }
  const roots = frames.map((frame) => Vector3.FromArray(frame, POSITION_OFFSET));
  for (const frame of frames) {
    frame.fill(0, POSITION_OFFSET, JOINT_FLOATS);
    for (let at = 0; at < frame.length; at += JOINT_FLOATS) normalizeRotation(frame, at);
  }
  const anchor = edge && {
    release: playback.hold?.to ?? 1,
    path: roots.map((root) => root.subtractFromFloats(edge.x, edge.y, edge.z)),
  };
  return createClip({ ...playback, name, seconds, frames, anchor });
}

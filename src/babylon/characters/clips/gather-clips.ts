import type { Scene } from '@babylonjs/core/scene.js';
import type { Measurement } from '../rig/measure-model.ts';
import type { ModelBone } from '../rig/model-bones.ts';
import type { HumanoidRig } from '../rig/rig.ts';
import { type Clip, type Clips, createClip, type Playback } from './clip.ts';
import { CLIP_DATA } from './clip-data.ts';
import { measureStride } from './footfalls.ts';
import type { ChosenAnimations, OwnAnimation } from './own-animations.ts';
import { unpackClips } from './packed-clips.ts';
import { Retargeter } from './retarget.ts';
import { holdOnTheSpot, keepBoneLengths, sampleGroup, secondsOf } from './sample-group.ts';

const LOOP: Playback = { drive: { by: 'time' } };
const ONCE: Playback = { drive: { by: 'time', once: true } };
/** A clip that is one pose still needs a length. */
const SHORTEST_SECONDS = 0.001;
/** Rigs that agree to this many decimals share their clips. */
const DECIMALS = 4;

let builtIn: ReturnType<typeof unpackClips> | undefined;
const retargetedByScene = new WeakMap<Scene, Map<string, Clips>>();

/** All that a rig plays: the user's own clips, and Hotfoot's for the rest if it is a humanoid. */
export function gatherClips(
  tree: readonly ModelBone[],
  measurement: Measurement,
  { own, borrowed }: ChosenAnimations,
  rungSpacing: number,
): Clips {
  const { joints, humanoid } = measurement.rig;
  const rig = humanoid && { joints, humanoid };
  const ours: Clips = rig ? retargeted(tree[0].carrier.getScene(), rig, rungSpacing) : new Map();
  const theirs = [...own].map(([name, animation]) =>
    sampleClip(name, { ...usualPlayback(ours.get(name)), ...animation }, tree, measurement),
  );
  const clips = new Map([...ours.values(), ...theirs].map((clip) => [clip.name, clip]));
  // A run of their own serves at every speed, since two styles in one character look wrong.
  if (theirs.some((clip) => isGait(clip) && clip.name !== 'walk')) {
    let fromSpeed: number | undefined;
    for (const gait of [...ours.values()].filter(isGait)) {
      fromSpeed ??= gait.fromSpeed;
      const clip = clips.get(gait.name);
      if (clip && (own.has(gait.name) || borrowed.has(gait.name))) {
        clips.set(gait.name, createClip({ ...clip, fromSpeed: own.get(gait.name)?.fromSpeed ?? fromSpeed }));
        fromSpeed = undefined;
      } else {
        clips.delete(gait.name);
      }
    }
  }
  for (const [name, lender] of borrowed) {
    const clip = clips.get(lender) ?? ours.get(lender);
    if (!clip) {
      const names = [...new Set([...ours.keys(), ...clips.keys()])].join(', ');
      throw new RangeError(`animations.${name} is "${lender}", but there is no such clip. There are ${names}.`);
    }
    clips.set(name, createClip({ ...clip, name, fromSpeed: clips.get(name)?.fromSpeed }));
  }
  return clips;
}

function isGait({ fromSpeed }: Clip): boolean {
  return fromSpeed !== undefined;
}

/** A clip of the user's is played as ours of the same name would be, as far as that can be told from outside. */
function usualPlayback(ours: Clip | undefined): Playback {
  if (!ours) return LOOP;
  const { name, drive, fade, fromSpeed, hold, wallLean } = ours;
  if (drive.by === 'arc') return name === 'jump' ? ONCE : LOOP;
  return { drive: drive.by === 'stride' ? { by: 'stride' } : drive, fade, fromSpeed, hold, wallLean };
}

function sampleClip(
  name: string,
  animation: OwnAnimation & Playback,
  tree: readonly ModelBone[],
  measurement: Measurement,
): Clip {
  const { group, drive, wholeBody } = animation;
  const { joints, humanoid } = measurement.rig;
  const frames = sampleGroup(group, tree, measurement);
  const rig = humanoid && { joints, humanoid };
  if (rig && !wholeBody) {
    holdOnTheSpot(rig, frames, drive.by === 'height' || animation.hold?.hands === 'both');
    keepBoneLengths(rig, frames);
  }
  const parts = { ...animation, name, frames, seconds: Math.max(SHORTEST_SECONDS, secondsOf(group)) };
  if (drive.by !== 'stride') return createClip(parts);
  const stride = rig && measureStride(rig, frames);
  const metres = drive.metres ?? stride?.metres;
  return createClip({ ...parts, drive: metres ? { by: 'stride', metres } : LOOP.drive, footfalls: stride?.footfalls });
}

function retargeted(scene: Scene, rig: HumanoidRig, rungSpacing: number): Clips {
  const known = retargetedByScene.get(scene) ?? new Map<string, Clips>();
  retargetedByScene.set(scene, known);
  const key = JSON.stringify([rig, rungSpacing], (name, value) => {
    if (name === 'name' || name === '_isDirty') return undefined;
    return typeof value === 'number' ? Number(value.toFixed(DECIMALS)) : value;
  });
  const cached = known.get(key);
  if (cached) return cached;
  builtIn ??= unpackClips(CLIP_DATA);
  const retargeter = new Retargeter(builtIn.rig, rig, rungSpacing);
  const clips = new Map(builtIn.clips.map((clip) => [clip.name, retargeter.retarget(clip)]));
  known.set(key, clips);
  return clips;
}

import { type PackedClip, type PackedClips, packFrames } from '../../src/babylon/characters/clips/packed-clips.ts';
import type { ClipDesign } from '../kit/design.ts';
import { Posture } from '../kit/posture.ts';
import { RUNNER_CLIPS } from './clips/index.ts';
import { ANKLE_HEIGHT, RUNNER } from './rig.ts';

export const CLIP_DATA_FILE = new URL('../../src/babylon/characters/clips/clip-data.ts', import.meta.url);

const DECIMALS = 4;

/** The joints' names, each followed by its descendants. */
const ORDER = withDescendants(RUNNER.rig[0].name);

/** The runner's clips, as the module in which `hotfoot/characters` carries them. */
export function writeClipData(): string {
  const rest = new Posture(RUNNER.rig);
  const joints = ORDER.map((name) => {
    const parent = RUNNER.rig.find((joint) => joint.name === name)?.parent ?? '';
    const [x, y, z] = rest
      .local(name)
      .position.asArray()
      .map((metres) => Number(metres.toFixed(DECIMALS)));
    return [name, ORDER.indexOf(parent), x, y, z] as const;
  });
  const clips = RUNNER_CLIPS.map((clip) => packClip(clip, poseOf(rest)));
  const data: PackedClips = { joints, ankleHeight: ANKLE_HEIGHT, clips };
  return [
    '// Written by `npm run models` from assets/runner/clips. Do not edit.',
    "import type { PackedClips } from './packed-clips.ts';",
    '',
    '// biome-ignore format: generated',
    `export const CLIP_DATA: PackedClips = ${JSON.stringify(data).replaceAll('{"name"', '\n{"name"')};`,
    '',
  ].join('\n');
}

function withDescendants(name: string): string[] {
  return [name, ...RUNNER.rig.filter(({ parent }) => parent === name).flatMap((child) => withDescendants(child.name))];
}

function packClip({ name, seconds, steps, playback, edge, posture }: ClipDesign, rest: Float32Array): PackedClip {
  const frames = Array.from({ length: steps + 1 }, (_, step) => poseOf(posture(step / steps)));
  return { name, seconds, playback, edge, frameCount: frames.length, frames: packFrames(frames, rest) };
}

function poseOf(posture: Posture): Float32Array {
  const placements = ORDER.map((name) => posture.local(name));
  return Float32Array.from(
    placements.flatMap(({ rotation, position }) => [...rotation.asArray(), ...position.asArray()]),
  );
}

import { lerp, set, smoothstep, type Vec3, vec3 } from 'hotfoot/math';
import type { Clip } from './clip.ts';

interface Playing {
  readonly clip: Clip;
  readonly phase: number;
  readonly heading: number;
}

const root = vec3();

/**
 * Where to enter an anchored clip when the grip is `height` above the feet. The clip covers the tallest ledge,
 * and a lower one skips the part in which the root would be under the floor.
 */
export function entryPhase({ anchor, rootMotion }: Clip, height: number): number {
  if (!anchor) return 0;
  const floor = anchor.point.y - height;
  const frame = rootMotion.findIndex(({ y }) => y >= floor);
  return Math.min(frame < 0 ? 1 : frame / (rootMotion.length - 1), anchor.release);
}

/** Whatever part was skipped, the hands let go when the move's progress reaches the release. */
export function warpPhase({ anchor }: Clip, entry: number, progress: number): number {
  if (!anchor || progress >= anchor.release) return progress;
  return entry + ((anchor.release - entry) * progress) / anchor.release;
}

/** Moves `feet` so that the clip's anchor lies on `grip`; after the release, hands them back to the body. */
export function warpRoot(feet: Vec3, playing: Playing, grip: Vec3): void {
  const { anchor, rootMotion } = playing.clip;
  if (!anchor) return;
  const { phase, heading } = playing;
  const place = phase * (rootMotion.length - 1);
  const before = Math.min(Math.floor(place), rootMotion.length - 2);
  lerp(root, rootMotion[before], rootMotion[before + 1], place - before);
  const ahead = root.z - anchor.point.z;
  set(root, grip.x + Math.sin(heading) * ahead, grip.y + root.y - anchor.point.y, grip.z + Math.cos(heading) * ahead);
  lerp(feet, root, feet, smoothstep(anchor.release, 1, phase));
}

import { smoothstep } from '../../../core/easing.ts';
import { lerp, set, type Vec3, vec3 } from '../../../core/vec3.ts';
import type { Anchor } from '../clips/clip.ts';

const root = vec3();

/**
 * Where to enter an anchored clip when the grip is `height` above the feet. The clip covers the tallest ledge,
 * and a lower one skips the part in which the root would be under the floor.
 */
export function entryPhase({ path, release }: Anchor, height: number): number {
  const frame = path.findIndex(({ y }) => y >= -height);
  return Math.min(frame < 0 ? 1 : frame / (path.length - 1), release);
}

/** Whatever part was skipped, the hands let go when the move's progress reaches the release. */
export function warpPhase({ release }: Anchor, entry: number, progress: number): number {
  return progress >= release ? progress : entry + ((release - entry) * progress) / release;
}

/** Moves `feet` so that the clip's edge lies on `grip`; after the release, hands them back to the body. */
export function warpRoot(feet: Vec3, { path, release }: Anchor, phase: number, heading: number, grip: Vec3): void {
  const place = phase * (path.length - 1);
  const before = Math.min(Math.floor(place), path.length - 2);
  lerp(root, path[before], path[before + 1], place - before);
  set(root, grip.x + Math.sin(heading) * root.z, grip.y + root.y, grip.z + Math.cos(heading) * root.z);
  lerp(feet, root, feet, smoothstep(release, 1, phase));
}

import { distance, length2d, lerp, set, type Vec3, vec3 } from '../vec3.ts';
import type { Capsule, Hit, Probe } from '../world/probe.ts';
import { SKIN } from './body-shapes.ts';

/** Two walls make a corner, and a third ends the matter. */
const MOST_DEFLECTIONS = 3;
const NEGLIGIBLE = 1e-5;
/** Faster than any moving block, and slow enough never to look like a leap. */
const LONGEST_PUSH = 0.15;
/** A contact whose normal is this close to vertical is a floor or a ceiling, not a wall. */
const LEAST_WALL_NORMAL = 0.3;

const target = vec3();

/** Moves `position` by the offset until the shape touches something, and returns what that was. */
export function advance(probe: Probe, shape: Capsule, position: Vec3, offset: Vec3): Hit | undefined {
  set(target, position.x + offset.x, position.y + offset.y, position.z + offset.z);
  const hit = probe.sweep(shape, position, target);
  const share = hit ? Math.max(0, hit.fraction - SKIN / distance(position, target)) : 1;
  lerp(position, position, target, share);
  return hit;
}

const remaining = vec3();

/** Moves `position` on the level, gliding along the walls that it meets. */
export function glide(probe: Probe, shape: Capsule, position: Vec3, x: number, z: number): void {
  set(remaining, x, 0, z);
  for (let deflection = 0; deflection < MOST_DEFLECTIONS; deflection++) {
    if (length2d(remaining.x, remaining.z) < NEGLIGIBLE) return;
    const hit = advance(probe, shape, position, remaining);
    if (!hit) return;
    const wallness = length2d(hit.normal.x, hit.normal.z);
    if (wallness < NEGLIGIBLE) return;
    const outX = hit.normal.x / wallness;
    const outZ = hit.normal.z / wallness;
    const left = 1 - hit.fraction;
    // A little more than the part that points into the wall is taken away, or rounding would meet it again.
    const into = (remaining.x * outX + remaining.z * outZ) * left - SKIN * SKIN;
    set(remaining, remaining.x * left - outX * into, 0, remaining.z * left - outZ * into);
    if (remaining.x * x + remaining.z * z <= 0) return;
  }
}

/** Moves `position` out of a wall that has moved into it. */
export function pushOut(probe: Probe, shape: Capsule, position: Vec3): void {
  const hit = probe.nearest(shape, position, 0);
  if (!hit || hit.gap > -SKIN || length2d(hit.normal.x, hit.normal.z) < LEAST_WALL_NORMAL) return;
  const push = Math.min(LONGEST_PUSH, -hit.gap);
  glide(probe, shape, position, hit.normal.x * push, hit.normal.z * push);
}

// `hotfoot/math`: the tick, seeded randomness, easing, and helpers for plain points, which cost less than a Vector3.
export { ease, smoothstep, turnBetween } from '../../core/easing.ts';
export { type Random, seededRandom } from '../../core/random.ts';
export { TICK, TICKS_PER_SECOND } from '../../core/time.ts';
export {
  agreement,
  along,
  type Bounds,
  clamp,
  clone,
  copy,
  directionAcross,
  directionOf,
  distance,
  distanceAcross,
  headingTo,
  length2d,
  lerp,
  set,
  type Vec3,
  vec3,
} from '../../core/vec3.ts';

import { length2d, set, type Vec3 } from 'hotfoot/math';

/** Turns a stick's tilt into a world direction, for a camera that faces along `heading`. A diagonal is no faster. */
export function steer(out: Vec3, right: number, forward: number, heading: number): Vec3 {
  const scale = 1 / Math.max(1, length2d(right, forward));
  const [sin, cos] = [Math.sin(heading) * scale, Math.cos(heading) * scale];
  return set(out, forward * sin - right * cos, 0, forward * cos + right * sin);
}

import type { Vec3 } from 'hotfoot/math';

/** From -1 to 1 across and down the screen. */
export interface ScreenPlace {
  x: number;
  y: number;
  isInView: boolean;
}

/**
 * Where a point is on the screen, given a view-projection matrix in Babylon's order. One that is out of view goes on
 * the unit circle, on the side that the player would turn to; straight behind is at the bottom.
 */
export function placeOnScreen({ x, y, z }: Vec3, matrix: ArrayLike<number>): ScreenPlace {
  const column = (index: number): number =>
    x * matrix[index] + y * matrix[index + 4] + z * matrix[index + 8] + matrix[index + 12];
  const [right, up, ahead] = [column(0), column(1), column(3)];
  if (Math.abs(right) < ahead && Math.abs(up) < ahead) return { x: right / ahead, y: -up / ahead, isInView: true };
  const down = ahead > 0 ? -up : -ahead + Math.max(0, -up);
  const length = Math.hypot(right, down) || 1;
  return { x: right / length, y: down / length, isInView: false };
}

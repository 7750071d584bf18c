import { LevelError } from './level-file.ts';

export const LIMITS = {
  fileBytes: 256 * 2 ** 20,
  triangles: 2_000_000,
  voxels: 20_000_000,
  /** Metres along any axis. */
  extent: 2000,
  /** Metres. Havok's 32-bit coordinates are still finer than a millimetre there. */
  distanceFromOrigin: 8000,
  /** Square metres of floor, each of which makes four standing places. */
  groundArea: 500_000,
} as const;

export function formatCount(count: number): string {
  return Math.round(count).toLocaleString('en-US');
}

export function checkFileSize(bytes: number): void {
  if (bytes <= LIMITS.fileBytes) return;
  const megabytes = (size: number): string => formatCount(size / 2 ** 20);
  throw new LevelError(`the file takes ${megabytes(bytes)} MB, and the limit is ${megabytes(LIMITS.fileBytes)} MB`);
}

export function checkTriangleCount(count: number): void {
  if (count <= LIMITS.triangles) return;
  throw new LevelError(`the level has more than ${formatCount(LIMITS.triangles)} triangles, which is the limit`);
}

export function checkVoxelCount(count: number): void {
  if (count <= LIMITS.voxels) return;
  throw new LevelError(`the level has more than ${formatCount(LIMITS.voxels)} voxels, which is the limit`);
}

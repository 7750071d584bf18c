import { BAKE_DEFAULTS } from '../../core/bake/bake.ts';
import { BAKE_LIMITS } from '../../core/bake/limits.ts';
import { checkNumber, checkPositive } from './arguments.ts';
import { track } from './bodies/tracked-target.ts';
import type { NavigationOptions, StreamingOptions } from './options.ts';

const DEFAULT_RADIUS = 80;

export function radiusOf({ radius = DEFAULT_RADIUS }: StreamingOptions): number {
  return radius;
}

export function checkStreaming({ streaming, cellSize = BAKE_DEFAULTS.cellSize }: NavigationOptions): void {
  if (streaming === undefined) return;
  if (typeof streaming !== 'object' || streaming === null) {
    throw new TypeError(`streaming must be an object such as { around: [player], radius: 80 }, not ${streaming}.`);
  }
  const { around = [] } = streaming;
  if (!Array.isArray(around)) throw new TypeError(`streaming.around must be an array of nodes or points.`);
  try {
    track(around, []);
  } catch (cause) {
    throw new TypeError('streaming.around must hold only nodes and points, with finite positions.', { cause });
  }
  const radius = checkPositive('streaming.radius', radiusOf(streaming));
  if (cellSize > 0)
    checkNumber('streaming.radius', radius, 0, Math.floor((Math.sqrt(BAKE_LIMITS.columns) * cellSize) / 2));
}

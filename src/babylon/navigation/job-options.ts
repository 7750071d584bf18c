import type { JobOptions } from '../../havok/bake-worker/level-jobs.ts';
import type { WorldOptions } from './options.ts';

const MOST_BAKE_WORKERS = 64;

export function jobOptionsOf({ worker = true, bakeWorkers, havokWasm }: WorldOptions): JobOptions {
  const isCount = (count: number): boolean => Number.isInteger(count) && count >= 0 && count <= MOST_BAKE_WORKERS;
  if (bakeWorkers !== undefined && !isCount(bakeWorkers)) {
    throw new RangeError(`bakeWorkers must be a whole number from 0 to ${MOST_BAKE_WORKERS}, not ${bakeWorkers}.`);
  }
  if (havokWasm !== undefined && !isAddressOrBytes(havokWasm)) {
    throw new TypeError('havokWasm must be an address, an ArrayBuffer or a Uint8Array.');
  }
  return { workers: bakeWorkers ?? (worker ? undefined : 0), havokWasm };
}

function isAddressOrBytes(value: unknown): boolean {
  if (typeof value === 'string') return value !== '';
  return typeof value === 'object' && value !== null && ('href' in value || 'byteLength' in value);
}

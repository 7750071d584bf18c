import { LocalChannel, PAUSES_A_TICK } from '../../core/worker/local-channel.ts';
import type { Channel } from '../../core/worker/messages.ts';
import { NavService } from '../../core/worker/nav-service.ts';
import { WorkerChannel } from '../../core/worker/worker-channel.ts';
import type { WorldOptions } from './options.ts';

/** A worker that fails is started again. After this many, the searches move to the main thread. */
const MOST_WORKERS = 2;

export function startService({ worker = true }: WorldOptions): NavService {
  let workersLeft = worker && typeof Worker !== 'undefined' ? MOST_WORKERS : 0;
  // Standing in for a worker, the main thread must not hold up a frame. Asked to search there, it answers at once.
  const pausesATick = worker ? PAUSES_A_TICK : Infinity;
  return new NavService((): Channel => (workersLeft-- > 0 ? new WorkerChannel() : new LocalChannel(0, pausesATick)));
}

import { LocalChannel } from '../../core/worker/local-channel.ts';
import type { Channel } from '../../core/worker/messages.ts';
import { NavService } from '../../core/worker/nav-service.ts';
import { WorkerChannel } from '../../core/worker/worker-channel.ts';
import type { WorldOptions } from './options.ts';

/** A worker that fails is started again. After this many, the searches move to the main thread. */
const MOST_WORKERS = 2;

export function startService({ worker = true }: WorldOptions): NavService {
  let workersLeft = worker && typeof Worker !== 'undefined' ? MOST_WORKERS : 0;
  return new NavService((): Channel => (workersLeft-- > 0 ? new WorkerChannel() : new LocalChannel()));
}

import { LocalChannel } from '../../core/worker/local-channel.ts';
import { NavService } from '../../core/worker/nav-service.ts';
import { WorkerChannel } from '../../core/worker/worker-channel.ts';
import type { WorldOptions } from './options.ts';

export function startService({ worker = true }: WorldOptions): NavService {
  return new NavService(worker && typeof Worker !== 'undefined' ? new WorkerChannel() : new LocalChannel());
}

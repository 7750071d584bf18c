import { LocalChannel } from '../../nav/service/local-channel.ts';
import { NavService } from '../../nav/service/nav-service.ts';
import { WorkerChannel } from '../../nav/service/worker-channel.ts';
import type { WorldOptions } from './options.ts';

export function startService({ worker = true }: WorldOptions): NavService {
  return new NavService(worker && typeof Worker !== 'undefined' ? new WorkerChannel() : new LocalChannel());
}

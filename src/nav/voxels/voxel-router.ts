import type { NavService, Ticket } from '../service/nav-service.ts';
import type { VoxelRoute } from './search/voxel-route.ts';
import type { VoxelVolume } from './volume.ts';
import type { VoxelRequest } from './voxel-desk.ts';

/** Keeps the worker's copy of a volume up to date, and asks it for routes. A route sees every edit made before it. */
export class VoxelRouter {
  private readonly stopListening: () => void;

  constructor(
    private readonly service: NavService,
    readonly volume: VoxelVolume,
  ) {
    service.call('voxels', 'load', volume.snapshot());
    this.stopListening = volume.onEdit((edit) => service.call('voxels', 'edit', edit));
  }

  findRoute(request: VoxelRequest, onRoute: (route: VoxelRoute) => void): Ticket {
    return this.service.call('voxels', 'route', request, onRoute);
  }

  dispose(): void {
    this.stopListening();
    this.service.call('voxels', 'load', undefined);
  }
}

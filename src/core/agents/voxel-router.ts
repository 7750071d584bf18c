import type { VoxelRoute } from '../search/voxels/voxel-route.ts';
import type { NavService, PendingRequest } from '../worker/nav-service.ts';
import type { VoxelRequest } from '../worker/voxel-handler.ts';
import type { VoxelVolume } from '../world/blocks/volume.ts';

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

  findRoute(request: VoxelRequest, onRoute: (route: VoxelRoute) => void): PendingRequest {
    return this.service.call('voxels', 'route', request, onRoute);
  }

  dispose(): void {
    this.stopListening();
    this.service.call('voxels', 'load', undefined);
  }
}

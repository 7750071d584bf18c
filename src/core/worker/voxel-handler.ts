import type { PlaceGraph } from '../graph/place-graph.ts';
import { type Digger, DigSpace } from '../search/dig/dig-space.ts';
import type { VoxelSearchOptions } from '../search/voxels/options.ts';
import type { VoxelRoute } from '../search/voxels/voxel-route.ts';
import { VoxelSearch } from '../search/voxels/voxel-search.ts';
import type { Task } from '../task.ts';
import type { Vec3 } from '../vec3.ts';
import { type BlockEdit, type VolumeSnapshot, VoxelVolume } from '../world/blocks/volume.ts';

export interface VoxelRequest {
  from: Vec3;
  to: Vec3;
  options?: Partial<VoxelSearchOptions>;
}

/** The worker's copy of a volume. */
export class VoxelHandler {
  private loaded: { volume: VoxelVolume; search: VoxelSearch } | undefined;
  private digger: Digger | undefined;

  /** Replaces the copy, or drops it. */
  load(snapshot: VolumeSnapshot | undefined): void {
    const volume = snapshot && VoxelVolume.from(snapshot);
    this.loaded = volume && { volume, search: new VoxelSearch(volume) };
  }

  edit(edit: BlockEdit): void {
    this.copy.volume.apply(edit);
  }

  route({ from, to, options }: VoxelRequest): Task<VoxelRoute> {
    return this.copy.search.search(from, to, options);
  }

  setDigger(digger: Digger): void {
    this.digger = digger;
  }

  /** For the route handler, whose searches dig through this copy. */
  digSpaceOn(graph: PlaceGraph): DigSpace {
    if (!this.digger) throw new Error('No digger has been described.');
    return new DigSpace(graph, this.copy.volume, this.digger);
  }

  private get copy(): { volume: VoxelVolume; search: VoxelSearch } {
    if (!this.loaded) throw new Error('No block volume has been loaded.');
    return this.loaded;
  }
}

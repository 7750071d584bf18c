import { DigSite, type FixedCell } from '../search/dig/dig-site.ts';
import type { Placement } from '../world/blocks/placed-volume.ts';
import { type BlockEdit, type VolumeSnapshot, VoxelVolume } from '../world/blocks/volume.ts';

export interface SiteSnapshot extends Placement {
  readonly id: number;
  readonly volume: VolumeSnapshot;
  readonly margin: number;
  readonly fixedCells: Iterable<FixedCell>;
}

/** The worker's copy of each volume, for the searches of diggers. */
export class BlockHandler {
  constructor(private readonly sites: Map<number, DigSite>) {}

  load(snapshot: SiteSnapshot): void {
    const site = new DigSite(VoxelVolume.from(snapshot.volume), snapshot, snapshot.margin);
    site.setFixedCells(snapshot.fixedCells);
    this.sites.set(snapshot.id, site);
  }

  patch({ id, edits = [], fixedCells = [] }: { id: number; edits?: BlockEdit[]; fixedCells?: FixedCell[] }): void {
    const site = this.sites.get(id);
    if (!site) throw new Error('These blocks have not been loaded.');
    for (const edit of edits) site.volume.apply(edit);
    site.setFixedCells(fixedCells);
  }

  unload(id: number): void {
    this.sites.delete(id);
  }
}

import type { NavigationBlocks, VoxelEdit } from 'hotfoot';
import type { Vec3 } from 'hotfoot/math';
import type { Round } from './round.ts';

/** Tells a round of each blow and each block that is built, and can put all back for the next round. */
export class Wear {
  /** The first edit of each block, by its coordinates. */
  private readonly firstEdits = new Map<string, VoxelEdit>();
  readonly dispose: () => void;

  constructor(
    private readonly placed: NavigationBlocks,
    private readonly round: Round,
  ) {
    const observer = placed.map.onEditObservable.add((edit) => this.note(edit));
    this.dispose = (): void => observer.remove();
  }

  /** Those that this round has touched. */
  get blocks(): Vec3[] {
    return Array.from(this.firstEdits.values(), ({ block }) => block);
  }

  undo(): void {
    for (const { block, previous } of this.firstEdits.values()) this.placed.map.setBlock(block, previous);
    this.firstEdits.clear();
  }

  private note(edit: VoxelEdit): void {
    const { block, material, previous, damage } = edit;
    const isBroken = material === 'air';
    if (!this.firstEdits.has(block.toString())) this.firstEdits.set(block.toString(), edit);
    this.round.events.push({
      kind: isBroken ? 'block-broken' : damage > 0 ? 'block-hit' : 'block-placed',
      at: this.placed.centreOf(block),
      material: isBroken ? previous : material,
    });
  }
}

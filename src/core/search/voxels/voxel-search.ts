import type { Vec3 } from '../../vec3.ts';
import type { BlockEdit, VoxelVolume } from '../../world/blocks/volume.ts';
import { Frontier } from './frontier.ts';
import { BlockLandmarks, suitsLandmarks } from './landmarks.ts';
import { type VoxelSearchOptions, withDefaults } from './options.ts';
import { Regions } from './regions.ts';
import { ALL_STEPS, STRAIGHT_STEPS } from './steps.ts';
import { Terrain } from './terrain.ts';
import { noRoute, type VoxelRoute } from './voxel-route.ts';

/** Searches that have expanded this many blocks for each open one have taken about as long as preparing would. */
const EXPANSIONS_PER_BLOCK = 1;

/** Finds the way of least resistance through a volume, and follows its edits. */
export class VoxelSearch {
  private readonly frontier: Frontier;
  private readonly withDiagonals: Terrain;
  private readonly withoutDiagonals: Terrain;
  private regions: Regions | undefined;
  private landmarks: BlockLandmarks | undefined;
  private expandedUnaided = 0;
  /** Stops following the volume. */
  readonly dispose: () => void;

  constructor(private readonly volume: VoxelVolume) {
    this.frontier = new Frontier(volume);
    this.withDiagonals = new Terrain(volume, ALL_STEPS);
    this.withoutDiagonals = new Terrain(volume, STRAIGHT_STEPS);
    this.dispose = volume.onEdit((edit, replaced) => this.follow(edit, replaced));
  }

  /**
   * Finds the regions, and measures distances from landmarks. That speeds up searches among unbreakable walls and
   * changes no cost. It floods the volume nine times. A large volume is left without landmarks.
   */
  prepare(): void {
    const seed = this.currentRegions().blockOfLargest();
    if (seed && suitsLandmarks(this.volume.size)) this.landmarks ??= new BlockLandmarks(this.volume, seed);
  }

  /** Both ends are blocks. A route may start inside one that is solid, which then costs nothing. */
  find(from: Vec3, to: Vec3, given: Partial<VoxelSearchOptions> = {}): VoxelRoute {
    const options = withDefaults(given);
    if (!this.canHold(from) || !this.canHold(to)) return noRoute('off-grid');
    const regions = this.currentRegions();
    if (!regions.areJoined(from, to)) return noRoute('unreachable');
    if (!this.landmarks && this.isWorthPreparing(regions)) this.prepare();
    const terrain = options.diagonals ? this.withDiagonals : this.withoutDiagonals;
    const route = this.frontier.search({ from, to, options, terrain, landmarks: this.landmarks });
    this.expandedUnaided += this.landmarks ? 0 : route.expanded;
    return route;
  }

  /** Landmarks tell only of detours round unbreakable blocks. */
  private isWorthPreparing({ blockCount }: Regions): boolean {
    const { size } = this.volume;
    const hasWalls = blockCount < size.x * size.y * size.z;
    return this.expandedUnaided > blockCount * EXPANSIONS_PER_BLOCK && hasWalls && suitsLandmarks(size);
  }

  private canHold({ x, y, z }: Vec3): boolean {
    if (!Number.isInteger(x) || !Number.isInteger(y) || !Number.isInteger(z)) {
      throw new RangeError(`A block has whole coordinates, not ${x}, ${y}, ${z}.`);
    }
    return this.volume.contains(x, y, z) && this.volume.materialAt(x, y, z).durability !== Infinity;
  }

  private currentRegions(): Regions {
    this.regions ??= new Regions(this.volume);
    return this.regions;
  }

  private follow(edit: BlockEdit, replaced: number): void {
    if (edit.material === replaced) return;
    this.withDiagonals.forgetAround(edit);
    this.withoutDiagonals.forgetAround(edit);
    const isUnbreakable = (material: number): boolean => this.volume.materials[material].durability === Infinity;
    if (isUnbreakable(edit.material) === isUnbreakable(replaced)) return;
    this.regions = undefined;
    if (!isUnbreakable(replaced)) return;
    this.landmarks = undefined;
    this.expandedUnaided = 0;
  }
}

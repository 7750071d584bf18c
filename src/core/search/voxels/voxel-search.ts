import { finish, type Task } from '../../task.ts';
import type { Vec3 } from '../../vec3.ts';
import type { BlockEdit, VoxelVolume } from '../../world/blocks/volume.ts';
import { Frontier } from './frontier.ts';
import { Landmarks, suitsLandmarks } from './landmarks.ts';
import { type VoxelSearchOptions, withDefaults } from './options.ts';
import { Regions } from './regions.ts';
import { ALL_STEPS, STRAIGHT_STEPS } from './steps.ts';
import { Terrain } from './terrain.ts';
import { noRoute, type VoxelRoute } from './voxel-route.ts';

/** About a millisecond of work. */
const EXPANSIONS_PER_SLICE = 4096;

/** Finds the way of least resistance through a volume, and follows its edits. It runs one search at a time. */
export class VoxelSearch {
  private readonly frontier: Frontier;
  private readonly withDiagonals: Terrain;
  private readonly withoutDiagonals: Terrain;
  private regions: Regions | undefined;
  private landmarks: Landmarks | undefined;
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
   * changes no cost. It floods the volume nine times, so it pays where many searches follow. A large volume is left
   * without landmarks.
   */
  prepare(): void {
    const seed = this.currentRegions().blockOfLargest();
    if (seed && suitsLandmarks(this.volume.size)) this.landmarks ??= new Landmarks(this.volume, seed);
  }

  /** Both ends are blocks. A route may start inside one that is solid, which then costs nothing. */
  find(from: Vec3, to: Vec3, options: Partial<VoxelSearchOptions> = {}): VoxelRoute {
    return finish(this.search(from, to, options));
  }

  /** `find`, with pauses. The volume must not change before it ends. */
  *search(from: Vec3, to: Vec3, given: Partial<VoxelSearchOptions> = {}): Task<VoxelRoute> {
    const options = withDefaults(given);
    if (!this.canHold(from) || !this.canHold(to)) return noRoute('off-grid');
    if (!this.currentRegions().areJoined(from, to)) return noRoute('unreachable');
    const terrain = options.diagonals ? this.withDiagonals : this.withoutDiagonals;
    this.frontier.start({ from, to, options, terrain, landmarks: this.landmarks });
    for (;;) {
      const route = this.frontier.advance(terrain, EXPANSIONS_PER_SLICE);
      if (route) return route;
      yield 0;
    }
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
    if (isUnbreakable(replaced)) this.landmarks = undefined;
  }
}

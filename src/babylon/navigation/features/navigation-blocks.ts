import type { Vector3 } from '@babylonjs/core/Maths/math.vector.js';
import type { DigSite } from '../../../core/search/dig/dig-site.ts';
import { clamp, length2d, type Vec3 } from '../../../core/vec3.ts';
import { checkPoint, toVector3 } from '../arguments.ts';
import type { Navigation } from '../navigation.ts';
import type { BlocksOptions } from '../options.ts';
import { placedVolumeOf, type VoxelMap } from '../voxel-map.ts';
import { NavigationFeature } from './navigation-feature.ts';

/** Feet this little below a block's top are standing on it. */
const ON_TOP = 0.01;

/** A `VoxelMap` as a part of the level. Get one from `Navigation.addBlocks`. */
export class NavigationBlocks<Name extends string = string> extends NavigationFeature {
  readonly map: VoxelMap<Name>;
  readonly blockSize: number;
  private readonly site: DigSite;

  /** @internal */
  constructor(navigation: Navigation, map: VoxelMap<Name>, options: BlocksOptions, isBaked = false) {
    const placement = placedVolumeOf(map, options);
    const site = navigation.world.blocks.add(
      map.volume,
      placement,
      (placed) => navigation.level.addBlocks(placed),
      isBaked,
    );
    super(navigation);
    this.map = map;
    this.blockSize = site.blockSize;
    this.site = site;
    for (const agent of navigation.agents) agent.leaveFieldToDig();
  }

  get origin(): Vector3 {
    return toVector3(this.site.origin);
  }

  /** The block that holds a point of the world. It may lie outside the map. */
  blockAt(point: Vec3): Vector3 {
    return toVector3(this.site.blockAt(checkPoint('point', point)));
  }

  /** The middle of a block, in the world. */
  centreOf(block: Vec3): Vector3 {
    return toVector3(this.site.centreOf(checkPoint('block', block)));
  }

  /** Whether an agent or a player reaches into a block's place. A block that is set there presses it out. */
  isOccupied(block: Vec3): boolean {
    const { min, max } = this.site.boundsOf(checkPoint('block', block));
    return this.navigation.world.controllers.some(({ isActive, body, motor }) => {
      const { x, y, z } = body.position;
      const { radius, height } = motor.profile;
      const gap = length2d(x - clamp(x, min.x, max.x), z - clamp(z, min.z, max.z));
      return isActive && gap < radius && y < max.y - ON_TOP && y + height > min.y;
    });
  }

  /** @internal */
  protected leaveWorld(): void {
    this.navigation.world.blocks.remove(this.site);
  }
}

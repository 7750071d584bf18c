import type { Navigator } from '../../../nav/navigator.ts';
import { TICKS_PER_SECOND } from '../../../nav/time.ts';
import { along, clamp, directionAcross, distance, distanceAcross, type Vec3, vec3 } from '../../../nav/vec3.ts';
import type { VoxelVolume } from '../../../nav/voxels/volume.ts';
import type { Enemy } from '../../actor.ts';
import type { Builder } from './builder.ts';
import { DOOR, FORT, START, WALL_THICKNESS } from './ground-plan.ts';
import { WOOD } from './materials.ts';
import type { Wear } from './wear.ts';

const THINK_TICKS = TICKS_PER_SECOND / 4;
/** It leaves a gap alone while an enemy is this close to it. */
const TOO_CLOSE = 2.4;
/** It works from this far inside the walls. */
const STAND_BACK = 2.5;
/** The heights of the blocks by which a digger gets in, with one step up. */
const DOORWAY = [0.5, 1.5, 2.5];
const [INNER_LOW, INNER_HIGH] = [FORT[0] + WALL_THICKNESS, FORT[1] + 1 - WALL_THICKNESS];

/** Builds for the runner in watch mode: it fills breaches in the fort, and walls up behind weak blocks. */
export class Mason {
  /** Where the runner should stand: by the nearest job, or in the middle of the courtyard. With no goal it flees. */
  goals: readonly Vec3[] = [START.playerSpawn];
  /** The middles of the blocks to place, nearest first. */
  private jobs: Vec3[] = [];
  private readonly door: Vec3[];
  private ticks = 0;

  constructor(
    private readonly volume: VoxelVolume,
    private readonly navigator: Navigator,
    private readonly builder: Builder,
    private readonly wear: Wear,
  ) {
    this.door = DOOR.map((x) => volume.blockAt(vec3(x, 0, FORT[1])));
  }

  get isIdle(): boolean {
    return this.jobs.length === 0;
  }

  tick(enemies: readonly Enemy[]): void {
    const { builder, volume } = this;
    const stock = builder.stocks.findLast(({ value }) => value > 0);
    if (this.ticks++ % THINK_TICKS === 0) this.think(enemies, stock !== undefined);
    // From outside it would wall itself out.
    if (!stock || !isInCourtyard(builder.chest)) return;
    const isAtHand = (job: Vec3): boolean =>
      builder.canPlace(volume.blockAt(job), stock) &&
      !hasEnemyWithin(TOO_CLOSE, job, enemies) &&
      !this.navigator.probe.ray(builder.chest, job);
    // The farthest first, or it would hide the rest.
    const job = this.jobs.findLast(isAtHand);
    if (job) builder.place(volume.blockAt(job), stock);
  }

  private think(enemies: readonly Enemy[], hasStock: boolean): void {
    const { chest } = this.builder;
    const jobs = hasStock ? [...this.door, ...this.wear.blocks].flatMap((block) => this.jobsFor(block)) : [];
    this.jobs = jobs.sort((a, b) => distance(a, chest) - distance(b, chest));
    const isChased = enemies.some(({ body }) => isInCourtyard(body.position)) || this.isExposedTo(enemies);
    const job = this.jobs.find((place) => !hasEnemyWithin(TOO_CLOSE, place, enemies));
    const post = job ? postFor(job) : START.playerSpawn;
    if (isChased) this.goals = [];
    // The runner knows a goal by its identity.
    else if (this.goals.length === 0 || distance(post, this.goals[0]) > 0) this.goals = [post];
  }

  /** Outside the courtyard no wall keeps them off. */
  private isExposedTo(enemies: readonly Enemy[]): boolean {
    return enemies.length > 0 && !isInCourtyard(this.builder.chest);
  }

  /** For a block of the fort: itself if it is gone, or if it is weak, the blocks that would back it on the inside. */
  private jobsFor(block: Vec3): Vec3[] {
    const { volume } = this;
    const centre = volume.centreOf(block);
    const isInFort = [centre.x, centre.z].every((at) => at > FORT[0] && at < FORT[1] + 1);
    if (!isInFort || centre.y < -1) return [];
    const half = volume.blockSize / 2;
    const inside = (at: number): number => clamp(at, INNER_LOW + half, INNER_HIGH - half);
    const backing = vec3(inside(centre.x), centre.y, inside(centre.z));
    const isWall = distanceAcross(backing, centre) > 0;
    if (isWall ? !DOORWAY.includes(centre.y) : centre.y > 0) return [];
    const isWeak = isWall && (this.wear.isDamaged(block) || volume.get(block.x, block.y, block.z) === WOOD);
    const jobs = isWeak ? DOORWAY.map((y) => vec3(backing.x, y, backing.z)) : [centre];
    return jobs.filter((job) => this.isOpenToCourtyard(job, backing));
  }

  /** A gap with a block in front of it is out of reach. */
  private isOpenToCourtyard(job: Vec3, backing: Vec3): boolean {
    const { volume } = this;
    const inwards = directionAcross(job, backing);
    for (let metres = 0; metres <= distanceAcross(job, backing); metres += volume.blockSize) {
      const { x, y, z } = volume.blockAt(along(job, inwards, metres));
      if (volume.isSolid(x, y, z)) return false;
    }
    return true;
  }
}

function isInCourtyard({ x, z }: Vec3): boolean {
  return [x, z].every((at) => at > INNER_LOW && at < INNER_HIGH);
}

function hasEnemyWithin(metres: number, point: Vec3, enemies: readonly Enemy[]): boolean {
  return enemies.some(({ body }) => distance(body.position, point) < metres);
}

function postFor(job: Vec3): Vec3 {
  const inside = (at: number): number => clamp(at, INNER_LOW + STAND_BACK, INNER_HIGH - STAND_BACK);
  const post = vec3(inside(job.x), 0, inside(job.z));
  // A hole in the floor is filled from beside it.
  return job.y < 0 ? along(post, directionAcross(post, START.playerSpawn), STAND_BACK) : post;
}

import type { NavigationBlocks } from 'hotfoot';
import {
  along,
  clamp,
  directionAcross,
  distance,
  distanceAcross,
  TICKS_PER_SECOND,
  type Vec3,
  vec3,
} from 'hotfoot/math';
import type { Enemy } from '../../actor.ts';
import type { Wear } from '../../rules/wear.ts';
import type { Builder } from './builder.ts';
import { COURTYARD, DOOR, FORT, isInCourtyard, isInFort, START, WALL_HEIGHT } from './ground-plan.ts';
import { chooseRefuge } from './refuges.ts';

const THINK_TICKS = TICKS_PER_SECOND / 4;
/** It leaves a gap alone while an enemy is this close, beside it or under it: a block there would be wasted at once. */
const TOO_CLOSE = 2.4;
/** It works from this far inside the walls. */
const STAND_BACK = 2.5;
const HEADROOM = 2;
/** It looks at the top of a block's place and at its middle: the rim of a hole hides the one, and a lintel the other. */
const SIGHT_RISES = [0.45, 0];
const [INNER_LOW, INNER_HIGH] = COURTYARD;
/** An enemy in the fort that is this close ends the work, and the runner keeps moving between its refuges. */
const ALARM = 11;

/** Builds for the runner in watch mode: it fills breaches in the fort, and walls up behind weak blocks. */
export class Mason {
  /** Where the runner should stand: by the nearest job, at a refuge, or in the middle of the courtyard. */
  goals: readonly Vec3[] = [START.playerSpawn];
  /** The middles of the blocks to place, nearest first. */
  private jobs: Vec3[] = [];
  private readonly door: Vec3[];
  private ticks = 0;

  constructor(
    private readonly blocks: NavigationBlocks,
    private readonly builder: Builder,
    private readonly wear: Wear,
  ) {
    this.door = DOOR.map((x) => blocks.blockAt(vec3(x, 0, FORT[1])));
  }

  get isIdle(): boolean {
    return this.jobs.length === 0;
  }

  tick(enemies: readonly Enemy[]): void {
    const { builder, blocks } = this;
    const stock = builder.stocks.findLast(({ value }) => value > 0);
    if (this.ticks++ % THINK_TICKS === 0) this.think(enemies, stock !== undefined);
    // From outside it would wall itself out.
    if (!stock || !isInCourtyard(builder.chest)) return;
    const isAtHand = (job: Vec3): boolean =>
      builder.canPlace(blocks.blockAt(job), stock) &&
      !hasEnemyWithin(TOO_CLOSE, job, enemies) &&
      SIGHT_RISES.some((rise) => !blocks.navigation.probe.ray(builder.chest, vec3(job.x, job.y + rise, job.z)));
    // The farthest first, or it would hide the rest.
    const job = this.jobs.findLast(isAtHand);
    if (job) builder.place(blocks.blockAt(job), stock);
  }

  private think(enemies: readonly Enemy[], hasStock: boolean): void {
    const { chest } = this.builder;
    const jobs = hasStock ? [...this.door, ...this.wear.blocks].flatMap((block) => this.jobsFor(block)) : [];
    this.jobs = jobs.sort((a, b) => distance(a, chest) - distance(b, chest));
    const intruders = enemies.filter(({ body }) => hasBrokenIn(body.position));
    const job = this.jobs.find((place) => !hasEnemyWithin(TOO_CLOSE, place, enemies));
    const work = job ? postFor(job) : START.playerSpawn;
    const isChased = [chest, work].some((place) => hasEnemyWithin(ALARM, place, intruders));
    const post = isChased ? chooseRefuge(chest, this.goals[0], intruders) : work;
    // The runner knows a goal by its identity.
    if (distance(post, this.goals[0]) > 0) this.goals = [post];
  }

  /** For a block of the fort: itself if it is gone and can be reached, or if it is weak, those that would back it. */
  private jobsFor(block: Vec3): Vec3[] {
    const { blocks } = this;
    const centre = blocks.centreOf(block);
    if (!isInFort(centre) || centre.y < -1) return [];
    const half = blocks.blockSize / 2;
    const inside = (at: number): number => clamp(at, INNER_LOW + half, INNER_HIGH - half);
    const backing = vec3(inside(centre.x), centre.y, inside(centre.z));
    if (distanceAcross(backing, centre) === 0)
      return centre.y < 0 && blocks.map.getBlock(block) === 'air' ? [centre] : [];
    if (centre.y < 0 || centre.y > WALL_HEIGHT) return [];
    if (this.isOpenToCourtyard(centre, backing)) return [centre];
    const material = blocks.map.getBlock(block);
    const isDamaged = blocks.map.getDurability(block) < blocks.map.getMaterial(material).durability;
    if (material !== 'air' && material !== 'wood' && !isDamaged) return [];
    // A digger may step up as it digs, so the backing goes higher than the weak block.
    const heights = Array.from(
      { length: Math.min(WALL_HEIGHT, centre.y + half + HEADROOM) },
      (_, layer) => layer + half,
    );
    return heights.map((y) => vec3(backing.x, y, backing.z)).filter((job) => this.isOpenToCourtyard(job, backing));
  }

  /** A gap with a block in front of it is out of reach. */
  private isOpenToCourtyard(job: Vec3, backing: Vec3): boolean {
    const { blocks } = this;
    const inwards = directionAcross(job, backing);
    for (let metres = 0; metres <= distanceAcross(job, backing); metres += blocks.blockSize) {
      if (blocks.map.getBlock(blocks.blockAt(along(job, inwards, metres))) !== 'air') return false;
    }
    return true;
  }
}

/** Neither still in the wall, nor still in the cave below. */
function hasBrokenIn(feet: Vec3): boolean {
  return isInCourtyard(feet) ? feet.y > -HEADROOM : isInFort(feet) && feet.y >= WALL_HEIGHT;
}

function hasEnemyWithin(metres: number, point: Vec3, enemies: readonly Enemy[]): boolean {
  return enemies.some(({ body }) => distanceAcross(body.position, point) < metres);
}

function postFor(job: Vec3): Vec3 {
  const inside = (at: number): number => clamp(at, INNER_LOW + STAND_BACK, INNER_HIGH - STAND_BACK);
  const post = vec3(inside(job.x), 0, inside(job.z));
  // A hole in the floor is filled from beside it.
  return job.y < 0 ? along(post, directionAcross(post, START.playerSpawn), STAND_BACK) : post;
}

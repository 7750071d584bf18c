import type { NavigationBlocks } from 'hotfoot';
import type { Barrier, Level } from 'hotfoot/levels';
import { along, type Bounds, clamp, directionOf, distance, headingTo, TICK, type Vec3, vec3 } from 'hotfoot/math';
import type { ChaseGame } from '../../chase/chase-game.ts';
import { Wear } from '../../rules/wear.ts';

/** The durability that anybody takes off in a second. */
export const DIG_RATE = 6;
const TICKS_PER_BLOW = 24;
/** From the chest to the nearest point of what is struck. */
const ARM_REACH = 1.3;
const CHEST_HEIGHT = 1;
/** Half the width, and the height, of the hole that the player clears. */
const HOLE_HALF_WIDTH = 0.45;
const HOLE_HEIGHT = 1.95;

/** The player's blows at whatever can be broken in a level. Agents break things by their `digRate`. */
export class Breaking {
  private readonly barriers: readonly Barrier[];
  private readonly blocks: NavigationBlocks | undefined;
  private readonly wear: Wear | undefined;
  private ticks = 0;
  private isStriking = false;

  constructor(
    level: Level,
    private readonly game: ChaseGame,
  ) {
    [this.blocks] = game.navigation.blocks;
    this.wear = this.blocks && new Wear(this.blocks, game.round);
    this.barriers = level.barriers.filter(({ tag }) => tag.role === 'breakable');
    for (const barrier of this.barriers) barrier.onDamagedObservable.add(() => this.announce(barrier));
  }

  get isAtHand(): boolean {
    return (this.barrierAtHand() ?? this.blockAhead()) !== undefined;
  }

  /** Call once a tick, with whether the player holds the key. */
  tick(isAsked: boolean): void {
    const { blocks } = this;
    const { player } = this.game;
    const barrier = isAsked ? this.barrierAtHand() : undefined;
    const block = isAsked && !barrier ? this.blockAhead() : undefined;
    if (this.isStriking) player.action = undefined;
    this.isStriking = (barrier ?? block) !== undefined;
    this.ticks = this.isStriking ? (this.ticks + 1) % TICKS_PER_BLOW : 0;
    if (!this.isStriking) return;
    player.action = { name: 'build', progress: this.ticks / TICKS_PER_BLOW };
    if (barrier && player.body.state === 'idle') {
      player.controller.heading = headingTo(player.body.position, nearestIn(barrier.bounds, player.body.position));
    }
    if (this.ticks > 0) return;
    const damage = DIG_RATE * TICKS_PER_BLOW * TICK;
    if (barrier) barrier.damage(damage);
    else if (block) blocks?.map.damageBlock(block, damage);
  }

  reset(): void {
    for (const barrier of this.barriers) barrier.mend();
    this.wear?.undo();
  }

  dispose(): void {
    this.wear?.dispose();
  }

  /** The chips fly on the side of whoever is nearest. */
  private announce({ bounds, isOpen }: Barrier): void {
    const { player, enemies, round } = this.game;
    const chests = [player, ...enemies].map(({ body }) => chestOf(body.position));
    const chest = chests.reduce((a, b) => (gapTo(bounds, b) < gapTo(bounds, a) ? b : a));
    round.emit(isOpen ? 'block-broken' : 'block-hit', nearestIn(bounds, chest));
  }

  private barrierAtHand(): Barrier | undefined {
    const chest = chestOf(this.game.player.body.position);
    return this.barriers.find(({ bounds, isOpen }) => !isOpen && gapTo(bounds, chest) < ARM_REACH);
  }

  /** The nearest block that stands in the player's way, the highest first. */
  private blockAhead(): Vec3 | undefined {
    const { blocks } = this;
    if (!blocks) return undefined;
    const { position, heading } = this.game.player.body;
    const ahead = directionOf(heading);
    const aside = vec3(ahead.z, 0, -ahead.x);
    const step = Math.min(blocks.blockSize / 2, HOLE_HALF_WIDTH);
    for (let reach = step; reach <= ARM_REACH; reach += step) {
      for (let height = HOLE_HEIGHT; height > step / 2; height -= step) {
        for (let side = -HOLE_HALF_WIDTH; side <= HOLE_HALF_WIDTH; side += step) {
          const point = along(along(position, ahead, reach), aside, side);
          const block = blocks.blockAt(vec3(point.x, point.y + height, point.z));
          if (blocks.map.getDurability(block) > 0) return block;
        }
      }
    }
    return undefined;
  }
}

function chestOf({ x, y, z }: Vec3): Vec3 {
  return vec3(x, y + CHEST_HEIGHT, z);
}

function nearestIn({ min, max }: Bounds, { x, y, z }: Vec3): Vec3 {
  return vec3(clamp(x, min.x, max.x), clamp(y, min.y, max.y), clamp(z, min.z, max.z));
}

function gapTo(bounds: Bounds, point: Vec3): number {
  return distance(point, nearestIn(bounds, point));
}

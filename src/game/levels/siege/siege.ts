import type { NavigationBlocks } from 'hotfoot';
import type { Bounds, Vec3 } from 'hotfoot/math';
import type { Enemy } from '../../actor.ts';
import { type Arena, bakeArena } from '../../chase/arena.ts';
import { ChaseGame } from '../../chase/chase-game.ts';
import { CHALLENGES } from '../../difficulty.ts';
import type { Counter, Relic } from '../../game.ts';
import { type Input, Press } from '../../input.ts';
import { addLayoutColliders } from '../../layout/colliders.ts';
import { building, type LevelContext } from '../../level.ts';
import { Wear } from '../../rules/wear.ts';
import { Builder } from './builder.ts';
import { BOUNDS, isInFort, START, SURROUNDS } from './ground-plan.ts';
import { siegeLessons } from './lessons.ts';
import { Mason } from './mason.ts';
import { Raiders } from './raiders.ts';
import { WAVES, Waves } from './waves.ts';
import { buildWorld } from './world.ts';

/** The durability that a digger removes in a second, at full pace. */
const DIG_RATE = 6;
/** In watch mode the runner calls the next wave once it has nothing to mend, and has had this long to look. */
const BREATHER_SECONDS = 3;

/** Fortify the fort, and outlast the waves that dig their way in. */
export class Siege extends ChaseGame {
  readonly relics: readonly Relic[] = [];
  readonly exit = undefined;
  readonly blocks: NavigationBlocks;
  readonly raiders: Raiders;
  readonly builder: Builder;
  waves = new Waves();
  private readonly wear: Wear;
  private readonly mason: Mason;
  private readonly call = new Press();

  constructor(context: LevelContext, arena: Arena) {
    super(context, arena, START);
    const { disposables, round } = this;
    const [blocks] = this.navigation.blocks;
    this.blocks = blocks;
    this.raiders = disposables.keep(new Raiders(blocks, round, this.random));
    this.wear = disposables.keep(new Wear(blocks, round));
    this.builder = new Builder(blocks, round, this.player, (block) => this.hasRoomFor(block));
    this.mason = new Mason(blocks, this.builder, this.wear);
    this.hints.add(...siegeLessons(this));
  }

  get enemies(): readonly Enemy[] {
    return this.raiders.all;
  }

  get slots(): readonly Counter[] {
    return this.builder.stocks;
  }

  get counters(): readonly Counter[] {
    return [{ label: 'Wave', value: this.waves.index + 1 }];
  }

  get status(): string {
    const { index, isUnderWay, secondsLeft } = this.waves;
    if (this.isDeserted) return 'Get back to the fort: the clock has stopped';
    const [wave, seconds] = [`wave ${index + 1} of ${WAVES.length}`, Math.ceil(secondsLeft)];
    return isUnderWay ? `Hold the fort through ${wave}: ${seconds} s` : `Fortify: ${wave} comes in ${seconds} s`;
  }

  /** A wave cannot be outlasted by running about the desert. */
  get isDeserted(): boolean {
    return this.waves.isUnderWay && !isInFort(this.player.body.position);
  }

  protected get goals(): readonly Vec3[] {
    return this.mason.goals;
  }

  protected beforeMoving(input: Input): void {
    const { builder, mason, waves } = this;
    builder.tick();
    if (this.mode === 'play') {
      builder.obey(input);
      if (this.call.update(input.use)) waves.callNext();
    } else if (this.outcome === 'playing') {
      mason.tick(this.enemies);
      if (mason.isIdle && waves.current.lullSeconds - waves.secondsLeft > BREATHER_SECONDS) waves.callNext();
    }
    this.raiders.aim(this.player.body);
  }

  protected afterMoving(): void {
    const { raiders, round } = this;
    const { body } = this.player;
    raiders.attack(body);
    const turn = round.outcome === 'playing' && !this.isDeserted ? this.waves.tick() : undefined;
    if (turn === 'began') {
      raiders.muster(this.waves.current);
      round.emit('wave', body.position);
    } else if (turn) {
      raiders.dispose();
      if (turn === 'outlasted') round.end('won', body.position);
      else this.builder.resupply();
    }
  }

  protected resetLevel(): void {
    this.raiders.dispose();
    this.wear.undo();
    this.builder.reset();
    this.waves = new Waves();
    // Putting the blocks back is nothing to be heard.
    this.round.events.length = 0;
  }

  private hasRoomFor(block: Vec3): boolean {
    const { blocks, raiders } = this;
    const isFree = isWithin(blocks.centreOf(block), BOUNDS) && blocks.map.getBlock(block) === 'air';
    return isFree && !blocks.isOccupied(block) && !raiders.burrowers.some(({ burrow }) => burrow.occupies(block));
  }
}

function isWithin(point: Vec3, { min, max }: Bounds): boolean {
  return (['x', 'y', 'z'] as const).every((axis) => point[axis] > min[axis] && point[axis] < max[axis]);
}

export function createSiege(context: LevelContext): Promise<Siege> {
  return building(async (disposables) => {
    disposables.keep(addLayoutColliders(context.scene, SURROUNDS.pieces));
    const arena = await bakeArena(context, disposables, BOUNDS, {
      blocks: [{ map: buildWorld(), origin: BOUNDS.min }],
      // The watch-mode runner digs too, since it may have to get back in.
      profile: { digRate: DIG_RATE * CHALLENGES[context.difficulty].pace },
    });
    return new Siege(context, arena);
  });
}

import type { Vec3 } from 'hotfoot/math';
import { VoxelColliders } from '../../../babylon/voxels/voxel-colliders.ts';
import { BlockWorld } from '../../../core/agents/block-world.ts';
import { dig } from '../../../core/moves/dig.ts';
import { finishInSlices } from '../../../core/task.ts';
import { AIR } from '../../../core/world/blocks/material.ts';
import type { BlockEdit, VoxelVolume } from '../../../core/world/blocks/volume.ts';
import type { Enemy } from '../../actor.ts';
import type { Arena } from '../../chase/arena.ts';
import { ChaseGame } from '../../chase/chase-game.ts';
import { bakeCoreArena } from '../../chase/core-arena.ts';
import { RunnerBrain } from '../../chase/runner-brain.ts';
import type { Counter, Relic } from '../../game.ts';
import { type Input, Press } from '../../input.ts';
import { addLayoutColliders } from '../../layout/colliders.ts';
import { building, type LevelContext, partOf } from '../../level.ts';
import { Builder } from './builder.ts';
import { BOUNDS, isInCourtyard, isInFort, START, SURROUNDS } from './ground-plan.ts';
import { siegeLessons } from './lessons.ts';
import { Mason } from './mason.ts';
import { Raiders, routedCore } from './raiders.ts';
import { WAVES, Waves } from './waves.ts';
import { Wear } from './wear.ts';
import { buildWorld } from './world.ts';

/** The durability that a digger removes in a second, at full pace. */
const DIGGER_STRENGTH = 6;
/** In watch mode the runner calls the next wave once it has nothing to mend, and has had this long to look. */
const BREATHER_SECONDS = 3;
/** The share of the loading that building the world takes. */
const BUILDING_SHARE = 0.1;

/** Fortify the fort, and outlast the waves that dig their way in. */
export class Siege extends ChaseGame {
  readonly relics: readonly Relic[] = [];
  readonly exit = undefined;
  readonly world: BlockWorld;
  readonly raiders: Raiders;
  readonly builder: Builder;
  waves = new Waves();
  private readonly wear: Wear;
  private readonly mason: Mason;
  private readonly call = new Press();

  constructor(
    context: LevelContext,
    arena: Arena,
    readonly volume: VoxelVolume,
  ) {
    super(context, arena, START);
    const { disposables, round } = this;
    const navigator = this.navigation.navigatorOf();
    this.world = disposables.keep(
      new BlockWorld(this.navigation.world, navigator, volume, DIGGER_STRENGTH * round.challenge.pace),
    );
    this.raiders = disposables.keep(new Raiders(this.navigation, this.world, round, this.random));
    this.wear = disposables.keep(new Wear(volume));
    this.builder = new Builder(volume, navigator.probe, this.player, (block) => this.hasRoomFor(block));
    this.mason = new Mason(volume, navigator, this.builder, this.wear);
    // The watch-mode runner may have to dig its way back in.
    if (this.player instanceof RunnerBrain) this.world.letDig(routedCore(this.player.agent));
    disposables.keep({ dispose: volume.onEdit((edit, replaced) => this.announce(edit, replaced)) });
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
      this.letRunnerDigOnlyFromOutside();
      if (mason.isIdle && waves.current.lullSeconds - waves.secondsLeft > BREATHER_SECONDS) waves.callNext();
    }
    this.world.tick();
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
    this.world.tick();
    this.builder.reset();
    this.waves = new Waves();
    // Putting the blocks back is nothing to be heard.
    this.round.events.length = 0;
  }

  /** Inside, it would tear up its own floor to get away from a threat. */
  private letRunnerDigOnlyFromOutside(): void {
    const { player } = this;
    if (!(player instanceof RunnerBrain)) return;
    routedCore(player.agent).journey.options.extension = isInCourtyard(player.body.position) ? undefined : dig.name;
  }

  private hasRoomFor(block: Vec3): boolean {
    const isBurrowed = this.raiders.burrowers.some(({ borer }) => borer.occupies(block));
    return !isBurrowed && this.world.hasRoomFor(block, [this.player.body]);
  }

  private announce(edit: BlockEdit, replaced: number): void {
    const { volume } = this;
    const isBroken = edit.material === AIR;
    this.round.events.push({
      kind: isBroken ? 'block-broken' : edit.damage > 0 ? 'block-hit' : 'block-placed',
      at: volume.centreOf(edit),
      material: volume.materials[isBroken ? replaced : edit.material].name,
    });
  }
}

export function createSiege(context: LevelContext): Promise<Siege> {
  return building(async (disposables) => {
    const volume = await finishInSlices(buildWorld(), partOf(context, 0, BUILDING_SHARE));
    disposables.keep(new VoxelColliders(context.scene, volume));
    disposables.keep(addLayoutColliders(context.scene, SURROUNDS.pieces));
    const arena = await bakeCoreArena(partOf(context, BUILDING_SHARE, 1), disposables, BOUNDS);
    return new Siege(context, arena, volume);
  });
}

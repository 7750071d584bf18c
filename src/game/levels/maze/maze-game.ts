import { directionOf, length2d, TICK, TICKS_PER_SECOND, type Vec3 } from 'hotfoot/math';
import type { WaypointNetwork } from '../../../core/agents/waypoint-network.ts';
import type { Arena } from '../../chase/arena.ts';
import { ChaseGame } from '../../chase/chase-game.ts';
import { moveLessons } from '../../chase/lessons.ts';
import { ambush } from '../../chase/tactics.ts';
import type { Counter, Exit, Relic } from '../../game.ts';
import { type Input, Press } from '../../input.ts';
import type { LevelContext } from '../../level.ts';
import { RelicHunt } from '../../rules/relic-hunt.ts';
import { Creature } from './creature.ts';
import { Decoy } from './decoy.ts';
import { Scorch } from './fire.ts';
import type { MazeLayout } from './layout.ts';
import { mazeLessons } from './lessons.ts';
import type { Machinery } from './machines/machinery.ts';
import type { Slider } from './machines/slider.ts';
import { runnerTricks } from './runner-tricks.ts';

const CREATURES_ON_EASY = 3;
/** How often the links around something that is still moving are checked. */
const RECHECK_TICKS = TICKS_PER_SECOND / 6;
const THROW_SECONDS = 0.4;

/** Take the relics and reach the exit of a labyrinth, hunted by sand creatures. */
export class MazeGame extends ChaseGame {
  readonly relics: readonly Relic[];
  readonly exit: Exit;
  readonly decoy: Decoy;
  enemies: Creature[] = [];
  private readonly hunt: RelicHunt;
  private readonly scorch: Scorch;
  private readonly presses = { use: new Press(), primary: new Press() };
  /** For each obstacle, how many ticks it has moved since its links were checked. */
  private readonly uncheckedTicks: number[];

  constructor(
    context: LevelContext,
    arena: Arena,
    readonly layout: MazeLayout,
    readonly machinery: Machinery,
    readonly network: WaypointNetwork,
  ) {
    super(context, arena, layout);
    this.hunt = new RelicHunt(this.round, layout.relics, layout.exit);
    this.relics = this.hunt.relics;
    this.exit = this.hunt.exit;
    this.decoy = new Decoy(this.navigation.probe, layout.bounds.min.y);
    this.scorch = new Scorch(layout.fires, this.round);
    this.uncheckedTicks = machinery.obstacles.map(() => 0);
    this.hints.add(...mazeLessons(this), ...moveLessons(this, layout.hints));
    this.resetLevel();
  }

  get status(): string {
    return this.hunt.status;
  }

  get counters(): readonly Counter[] {
    return [{ label: 'Decoy', value: this.decoy.state === 'ready' ? 1 : 0 }];
  }

  protected get goals(): readonly Vec3[] {
    return this.hunt.goals;
  }

  protected beforeMoving(input: Input): void {
    const buttons = this.mode === 'watch' && this.outcome === 'playing' ? runnerTricks(this, this.machinery) : input;
    if (this.presses.use.update(buttons.use)) this.pullLever();
    if (this.presses.primary.update(buttons.primary && this.decoy.state === 'ready')) this.throwDecoy(input);
    this.moveMachinery();
    this.decoy.tick();
    for (const creature of this.enemies) creature.aim(this.goals);
  }

  protected afterMoving(): void {
    const { body, action } = this.player;
    this.hunt.tick(body.position);
    this.scorch.tick(body.position);
    if (this.scorch.isUnbearable) this.round.catchPlayer(body.position);
    for (const creature of this.enemies) creature.tick();
    if (action) action.progress += TICK / THROW_SECONDS;
    if (action && action.progress >= 1) this.player.action = undefined;
  }

  protected resetLevel(): void {
    const { network, round, decoy, layout, machinery } = this;
    const navigator = this.navigation.navigatorOf();
    this.hunt.reset();
    decoy.reset();
    const movers = [...machinery.obstacles.entries()];
    const displaced = movers.filter(([mover, slider]) => !slider.isAtStart || this.uncheckedTicks[mover] > 0);
    machinery.reset();
    for (const [mover, slider] of displaced) {
      network.recheck(mover);
      this.tellRunnerOf(slider);
    }
    for (const creature of this.enemies) creature.dispose();
    const hunt = {
      world: this.navigation.world,
      navigator,
      network,
      round,
      decoy,
      fires: layout.fires,
      player: this.player.body,
    };
    const lairs = layout.chaserSpawns.slice(0, Math.round(CREATURES_ON_EASY * round.challenge.numbers));
    this.enemies = lairs.map((lair, index) => new Creature(hunt, lair, index % 2 ? ambush : undefined));
  }

  private pullLever(): void {
    const { position } = this.player.body;
    const gate = this.machinery.gateAt(position);
    gate?.toggle();
    if (gate) this.round.emit('lever', position, this.player);
  }

  /** A person throws the way that the camera looks, and the watch-mode runner the way that it faces. */
  private throwDecoy({ aim: { direction } }: Input): void {
    const { body } = this.player;
    const isAimed = this.mode === 'play' && length2d(direction.x, direction.z) > 0;
    const heading = isAimed ? Math.atan2(direction.x, direction.z) : body.heading;
    this.decoy.throwFrom(body, directionOf(heading));
    this.player.action = { name: 'throw', progress: 0 };
    this.round.emit('throw', body.position, this.player);
  }

  private moveMachinery(): void {
    const { machinery, network, navigation, uncheckedTicks } = this;
    machinery.tick([
      { feet: this.player.body.position, profile: navigation.profile },
      ...this.enemies.map(({ body }) => ({ feet: body.position, profile: network.profile })),
    ]);
    for (const [mover, slider] of machinery.obstacles.entries()) {
      if (slider.hasMoved) uncheckedTicks[mover]++;
      const hasStopped = slider.isAtRest || !slider.hasMoved;
      if (uncheckedTicks[mover] < (hasStopped ? 1 : RECHECK_TICKS)) continue;
      uncheckedTicks[mover] = 0;
      network.recheck(mover);
      if (!slider.isAtRest) continue;
      this.tellRunnerOf(slider);
      this.round.emit('gate', slider.position);
    }
  }

  /** Only the watch-mode runner goes by the grid, in which the block's whole track is an obstacle for good. */
  private tellRunnerOf(slider: Slider): void {
    if (this.mode === 'watch' && slider !== this.machinery.block.slider)
      this.navigation.world.rebakeGradually(slider.zone);
  }
}

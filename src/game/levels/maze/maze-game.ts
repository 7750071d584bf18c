import { directionAcross, directionOf, distance, length2d, TICK, type Vec3 } from 'hotfoot/math';
import type { Arena } from '../../chase/arena.ts';
import { ChaseGame } from '../../chase/chase-game.ts';
import { moveLessons } from '../../chase/lessons.ts';
import { ambush } from '../../chase/tactics.ts';
import { Decoy } from '../../fixtures/decoy.ts';
import { Scorch } from '../../fixtures/fire.ts';
import type { Counter, Exit, Relic } from '../../game.ts';
import { type Input, Press } from '../../input.ts';
import type { LevelContext } from '../../level.ts';
import { RelicHunt } from '../../rules/relic-hunt.ts';
import { Creature } from './creature.ts';
import type { MazeLayout } from './layout.ts';
import { mazeLessons } from './lessons.ts';
import type { Machinery } from './machines/machinery.ts';
import { runnerTricks } from './runner-tricks.ts';

const CREATURES_ON_EASY = 3;
/** The player is fleeing when running away from a creature at this many m/s. */
const FLEEING_SPEED = 2;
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

  constructor(
    context: LevelContext,
    arena: Arena,
    readonly layout: MazeLayout,
    readonly machinery: Machinery,
  ) {
    super(context, arena, layout);
    this.hunt = new RelicHunt(this.round, layout.relics, layout.exit);
    this.relics = this.hunt.relics;
    this.exit = this.hunt.exit;
    this.decoy = new Decoy(this.navigation.probe, layout.bounds.min.y);
    this.scorch = new Scorch(this.player.controller, this.round);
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
    this.scorch.tick();
    if (this.scorch.isUnbearable) this.round.catchPlayer(body.position);
    for (const creature of this.enemies) creature.tick();
    if (action) action.progress += TICK / THROW_SECONDS;
    if (action && action.progress >= 1) this.player.action = undefined;
  }

  protected resetLevel(): void {
    const { navigation, round, decoy, layout } = this;
    this.hunt.reset();
    decoy.reset();
    this.machinery.reset();
    for (const creature of this.enemies) creature.dispose();
    const hunt = { navigation, round, decoy, slits: layout.slits, player: this.player.body };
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
    const ahead = directionOf(heading);
    const pursuer = this.pursuerBehind(ahead);
    // Thrown ahead of a fleeing player it would never be the nearer target, so it goes over the shoulder.
    if (pursuer) this.decoy.throwFrom(body, pursuer, 'toss');
    else this.decoy.throwFrom(body, ahead, 'throw');
    this.player.action = { name: 'throw', progress: 0 };
    this.round.emit('throw', body.position, this.player);
  }

  /** The direction of the nearest creature, if the player is running from it and `ahead` points away from it too. */
  private pursuerBehind(ahead: Vec3): Vec3 | undefined {
    const { position, velocity } = this.player.body;
    const places = this.enemies.map(({ body }) => body.position);
    const [nearest] = places.sort((a, b) => distance(a, position) - distance(b, position));
    if (!nearest) return undefined;
    const back = directionAcross(position, nearest);
    const away = ({ x, z }: Vec3): number => -(x * back.x + z * back.z);
    return away(velocity) > FLEEING_SPEED && away(ahead) > 0 ? back : undefined;
  }

  private moveMachinery(): void {
    const { machinery, round } = this;
    const { block, gates } = machinery;
    const wasAtRest = block.isAtRest;
    machinery.tick();
    if (block.isAtRest && !wasAtRest) round.emit('gate', block.position);
    for (const gate of gates) if (gate.hasJustStopped) round.emit('gate', gate.position);
  }
}

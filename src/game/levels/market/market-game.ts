import { along, directionOf, distance, headingTo, length2d, TICK, type Vec3, vec3 } from 'hotfoot/math';
import type { Arena } from '../../chase/arena.ts';
import { ChaseGame } from '../../chase/chase-game.ts';
import { liftLesson, moveLessons } from '../../chase/lessons.ts';
import { Decoy } from '../../fixtures/decoy.ts';
import { Lift } from '../../fixtures/lift.ts';
import { SlamDoors } from '../../fixtures/slam-doors.ts';
import type { Counter, Exit, Relic } from '../../game.ts';
import { type Input, Press } from '../../input.ts';
import type { LevelContext } from '../../level.ts';
import { RelicHunt } from '../../rules/relic-hunt.ts';
import { Giveaways } from './giveaways.ts';
import { type Awareness, Guard } from './guard.ts';
import { BEATS, DOORWAYS, LIFT_SHAFT, MARKET_LAYOUT } from './layout.ts';
import { marketLessons } from './lessons.ts';
import { SNEAK_PACE, SneakSwitch } from './sneak.ts';
import { tentAround } from './tents.ts';

const GUARDS_ON_EASY = 6;
/** How far each noise carries, in metres. */
const RANGES = { decoy: 15, door: 14 };
const RATTLE_SECONDS = 1.5;
const THROW_SECONDS = 0.5;
/** The watch-mode runner sneaks this near a guard, and throws a decoy past one that is this near its way. */
const WARY_DISTANCE = 11;
const DECOY_ASIDE = 0.7;

/** Take the relics and reach the exit, past guards who know only what they see and hear. */
export class MarketGame extends ChaseGame {
  readonly relics: readonly Relic[];
  readonly exit: Exit;
  readonly doors: SlamDoors;
  readonly lift: Lift;
  readonly decoy: Decoy;
  readonly sneak = new SneakSwitch();
  enemies: Guard[] = [];
  private readonly hunt: RelicHunt;
  private readonly giveaways = new Giveaways(this);
  private readonly throwing = new Press();
  private secondsToRattle = 0;
  private tent: Vec3 | undefined;

  constructor(context: LevelContext, arena: Arena) {
    super(context, arena, MARKET_LAYOUT);
    this.hunt = new RelicHunt(this.round, MARKET_LAYOUT.relics, MARKET_LAYOUT.exit);
    this.relics = this.hunt.relics;
    this.exit = this.hunt.exit;
    this.doors = this.disposables.keep(new SlamDoors(this, DOORWAYS));
    this.lift = this.disposables.keep(new Lift(this.navigation, LIFT_SHAFT, this.round));
    this.decoy = new Decoy(this.navigation.probe, this.bounds.min.y);
    this.hints.add(...marketLessons(this), this.doors.lesson, liftLesson(this, this.lift));
    this.hints.add(...moveLessons(this, MARKET_LAYOUT.hints));
    this.resetLevel();
  }

  get status(): string {
    if (this.isAnyGuard('chasing')) return 'Seen! Get out of their sight';
    if (this.giveaways.isAboutToSneeze) return 'Pepper in the air: move on, or you will sneeze';
    if (this.tent) return 'Hidden';
    return this.sneak.isOn ? `Sneaking · ${this.hunt.status}` : this.hunt.status;
  }

  get counters(): readonly Counter[] {
    return [{ label: 'Decoy', value: this.decoy.state === 'ready' ? 1 : 0 }];
  }

  protected get goals(): readonly Vec3[] {
    return this.hunt.goals;
  }

  isAnyGuard(awareness: Awareness): boolean {
    return this.enemies.some((guard) => guard.awareness === awareness);
  }

  override tick(asked: Input): void {
    if (this.mode === 'play') this.sneak.update(asked.secondary);
    const tilt = length2d(asked.move.x, asked.move.z);
    const isHeldBack = this.sneak.isOn && tilt > SNEAK_PACE;
    super.tick(isHeldBack ? { ...asked, move: along(vec3(), asked.move, SNEAK_PACE / tilt) } : asked);
  }

  protected beforeMoving(input: Input): void {
    const pursuers = this.enemies.filter(({ awareness }) => awareness === 'chasing');
    const { x, z } = input.aim.direction;
    this.doors.tick(input, pursuers);
    if (this.throwing.update(input.primary)) this.throwDecoy(Math.atan2(x, z));
    if (this.mode === 'watch' && this.outcome === 'playing') this.playRunner();
    this.decoy.tick();
    this.lift.tick();
  }

  protected afterMoving(): void {
    const { body, action } = this.player;
    const tent = tentAround(body.position);
    if (tent && !this.tent) this.round.emit('hide', tent, this.player);
    this.tent = tent;
    this.hunt.tick(body.position);
    if (this.outcome === 'playing') this.makeNoises();
    for (const guard of this.enemies) guard.tick(body);
    if (action) action.progress += TICK / THROW_SECONDS;
    if (action && action.progress >= 1) this.player.action = undefined;
  }

  protected resetLevel(): void {
    for (const part of [this.hunt, this.doors, this.lift, this.decoy, this.giveaways]) part.reset();
    this.sneak.isOn = false;
    this.tent = undefined;
    for (const { agent } of this.enemies) agent.dispose();
    const beats = BEATS.slice(0, Math.round(GUARDS_ON_EASY * this.round.challenge.numbers));
    this.enemies = beats.map((beat) => new Guard(this, beat));
  }

  private throwDecoy(heading: number): void {
    const { decoy, player, round } = this;
    if (decoy.state !== 'ready') return;
    decoy.throwFrom(player.body, directionOf(heading), 'throw');
    player.action = { name: 'throw', progress: 0 };
    round.emit('throw', player.body.position, player);
    this.secondsToRattle = 0;
  }

  private makeNoises(): void {
    const { decoy, navigation, round, player } = this;
    this.giveaways.tick();
    // A shut door stops noise, so the slam is heard on the player's side.
    if (this.events.some(({ kind }) => kind === 'door-slam'))
      navigation.makeNoise(player.body.position, { range: RANGES.door });
    if (decoy.state !== 'luring') return;
    this.secondsToRattle -= TICK;
    if (this.secondsToRattle > 0) return;
    this.secondsToRattle = RATTLE_SECONDS;
    round.emit('rattle', decoy.position);
    navigation.makeNoise(decoy.position, { range: RANGES.decoy });
  }

  /** The runner chooses its own way. This adds when it sneaks, and when it throws. */
  private playRunner(): void {
    const { agent, body } = this.player;
    const near = this.enemies.filter((guard) => distance(guard.body.position, body.position) < WARY_DISTANCE);
    this.sneak.isOn = near.length > 0 && near.every(({ awareness }) => awareness === 'calm');
    if (agent) agent.pace = this.sneak.isOn ? SNEAK_PACE : 1;
    if (!this.sneak.isOn || !body.grounded) return;
    const bearing = headingTo(body.position, near[0].body.position);
    const offCourse = Math.sin(bearing - body.heading);
    if (Math.cos(bearing - body.heading) > 0) this.throwDecoy(bearing + Math.sign(offCourse) * DECOY_ASIDE);
  }
}

import type { Navigation } from 'hotfoot';
import { type Bounds, type Random, seededRandom, TICK, type Vec3 } from 'hotfoot/math';
import type { Enemy } from '../actor.ts';
import { CHALLENGES } from '../difficulty.ts';
import type { GameEvent } from '../events.ts';
import type { Counter, Exit, Game, Hint, Outcome, Relic } from '../game.ts';
import { createInput, type Input } from '../input.ts';
import type { Disposables, LevelContext, Mode } from '../level.ts';
import { Hints } from '../rules/hints.ts';
import { Round } from '../rules/round.ts';
import { Stoning } from '../rules/stoning.ts';
import type { Arena } from './arena.ts';
import { basicLessons } from './lessons.ts';
import { ControlledPlayer, type Player } from './player.ts';
import { RunnerBrain } from './runner-brain.ts';

export interface Start {
  readonly playerSpawn: Vec3;
  readonly playerHeading: number;
}

const NO_INPUT = createInput();
const NO_GOALS: readonly Vec3[] = [];

/** What every level with a runner has in common: the player, the round, the hints, and the order of a tick. */
export abstract class ChaseGame implements Game {
  abstract readonly enemies: readonly Enemy[];
  abstract readonly relics: readonly Relic[];
  abstract readonly exit: Exit | undefined;
  abstract readonly status: string;
  abstract readonly counters: readonly Counter[];
  readonly player: Player;
  readonly navigation: Navigation;
  readonly bounds: Bounds;
  readonly round: Round;
  readonly stone: Stoning;
  /** Runs on from round to round, so each round differs and a seed still repeats them all. */
  readonly random: Random;
  protected readonly mode: Mode;
  protected readonly hints: Hints;
  protected readonly disposables: Disposables;
  /** Where the watch-mode runner may go next. With none, it only flees. */
  protected abstract readonly goals: readonly Vec3[];

  constructor(
    { seed, difficulty, mode }: LevelContext,
    { navigation, bounds, disposables }: Arena,
    private readonly start: Start,
  ) {
    this.navigation = navigation;
    this.bounds = bounds;
    this.disposables = disposables;
    this.mode = mode;
    this.round = new Round(CHALLENGES[difficulty]);
    this.stone = new Stoning(this.round);
    this.random = seededRandom(seed);
    this.player =
      mode === 'watch'
        ? new RunnerBrain(navigation, start.playerSpawn, this.random)
        : new ControlledPlayer(navigation, start.playerSpawn);
    this.player.controller.onLostObservable.add(() => this.rescuePlayer());
    this.hints = new Hints(basicLessons(this));
    this.spawnPlayer();
  }

  get lives(): number {
    return this.round.lives;
  }

  get safeSeconds(): number {
    return this.round.safeSeconds;
  }

  get seconds(): number {
    return this.round.seconds;
  }

  get outcome(): Outcome {
    return this.round.outcome;
  }

  get events(): readonly GameEvent[] {
    return this.round.events;
  }

  get hint(): Hint | undefined {
    return this.outcome === 'playing' ? this.hints.current : undefined;
  }

  tick(asked: Input): void {
    const { round, player, mode } = this;
    const isPlaying = round.outcome === 'playing';
    const input = isPlaying && mode === 'play' ? asked : NO_INPUT;
    round.beginTick();
    if (isPlaying) player.tick(input, this.goals, this.enemies);
    else player.tick(input, NO_GOALS, []);
    this.beforeMoving(input);
    this.navigation.update(TICK);
    this.afterMoving();
    this.stone.tick(player.body, this.enemies);
    if (mode === 'play') this.hints.tick();
  }

  restart(): void {
    this.round.reset();
    this.stone.reset();
    this.spawnPlayer();
    this.resetLevel();
  }

  dispose(): void {
    this.disposables.dispose();
  }

  /** Sets the agents' targets, and acts on the input, which asks for nothing in watch mode or after the outcome. */
  protected abstract beforeMoving(input: Input): void;
  /** Applies the rules to where everyone now is. */
  protected abstract afterMoving(): void;
  /** Puts all but the player and the round back as they began. */
  protected abstract resetLevel(): void;

  /** A fall out of the level costs a life. */
  private rescuePlayer(): void {
    this.spawnPlayer();
    this.round.catchPlayer(this.player.body.position);
  }

  private spawnPlayer(): void {
    this.player.spawn(this.start.playerSpawn);
    this.player.controller.heading = this.start.playerHeading;
  }
}

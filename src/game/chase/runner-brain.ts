import type { Body, Navigation, NavigationAgent, Spot } from 'hotfoot';
import { flee } from 'hotfoot/behaviours';
import { distance, type Random, TICKS_PER_SECOND, type Vec3 } from 'hotfoot/math';
import type { Action, Enemy } from '../actor.ts';
import type { Input } from '../input.ts';
import { spawnAgent } from './arena.ts';
import type { Player } from './player.ts';
import { threatsAround } from './threats.ts';

const THINK_TICKS = TICKS_PER_SECOND / 2;
/** Goals are compared in metres of running. These are what else counts for or against one. */
const LOYALTY_METRES = 15;
const WHIM_METRES = 70;
const GUARDED_METRES = 20;
/** A goal is guarded by each threat that is this close to it, and closer than the runner. */
const GUARD_DISTANCE = 8;
/** With nothing to go for, the runner flees from threats until they are this far off. */
const SAFE_DISTANCE = 12;
/** Cut off from its goal, it flees for this many thoughts before it tries again. */
const THOUGHTS_OF_FLIGHT = 6;
const STOP_DISTANCE = 0.1;

/** Plays the runner in watch mode: it goes for one goal at a time, by routes that bend away from the enemies. */
export class RunnerBrain implements Player {
  readonly kind = 'runner';
  readonly agent: NavigationAgent;
  readonly controller: NavigationAgent;
  readonly body: Readonly<Body>;
  action: Action | undefined;
  /** Which of the level's goals it is going for. */
  goal: Vec3 | undefined;
  private thoughtsToFlee = 0;
  /** A liking for each goal, drawn anew each round, so that no two rounds take the same tour. */
  private whims = new WeakMap<Vec3, number>();
  private ticks = 0;

  constructor(
    navigation: Navigation,
    feet: Vec3,
    private readonly random: Random,
  ) {
    this.agent = spawnAgent(navigation, feet, { stopDistance: STOP_DISTANCE });
    this.controller = this.agent;
    this.agent.givesWay = false;
    this.body = this.agent.body;
  }

  /** A goal is known by its identity, so pass the same objects from tick to tick. */
  tick(_input: Input, goals: readonly Vec3[], enemies: readonly Enemy[]): void {
    const isGoalGone = this.goal !== undefined && !goals.includes(this.goal);
    if (this.ticks++ % THINK_TICKS === 0 || isGoalGone) this.think(goals, enemies);
  }

  spawn(feet: Vec3): void {
    this.action = undefined;
    this.goal = undefined;
    this.thoughtsToFlee = 0;
    this.whims = new WeakMap();
    this.ticks = 0;
    this.agent.setTarget(null);
    this.agent.teleport(feet);
  }

  private think(goals: readonly Vec3[], enemies: readonly Enemy[]): void {
    const { agent } = this;
    const threats = threatsAround(this.body.position, enemies);
    this.goal = lowest(goals, (goal) => this.priceOf(goal, threats));
    const isPressed = threats.some(({ point }) => distance(point, this.body.position) < SAFE_DISTANCE);
    if (agent.status === 'unreachable' && !agent.behaviour) this.thoughtsToFlee = THOUGHTS_OF_FLIGHT;
    const isFleeing = isPressed && (this.thoughtsToFlee-- > 0 || !this.goal);
    if (isFleeing)
      agent.setBehaviour(
        flee(
          threats.map(({ point }) => point),
          { distance: SAFE_DISTANCE },
        ),
      );
    else agent.setTarget(this.goal ?? null);
    agent.keepAwayFrom = threats;
  }

  private priceOf(goal: Vec3, threats: readonly Spot[]): number {
    const metres = distance(this.body.position, goal);
    const guards = threats.filter(({ point }) => distance(point, goal) < Math.min(GUARD_DISTANCE, metres));
    const whim = this.whims.get(goal) ?? this.random() * WHIM_METRES;
    this.whims.set(goal, whim);
    return metres + whim + guards.length * GUARDED_METRES - (goal === this.goal ? LOYALTY_METRES : 0);
  }
}

function lowest(places: readonly Vec3[], priceOf: (place: Vec3) => number): Vec3 | undefined {
  const prices = places.map(priceOf);
  return places[prices.indexOf(Math.min(...prices))];
}

import type { Body, NavigationAgent } from 'hotfoot';
import { distance, headingTo, type Vec3 } from 'hotfoot/math';
import type { Enemy } from '../../actor.ts';
import { spawnAgent } from '../../chase/arena.ts';
import type { Settings } from './lab-case.ts';
import { beginTrial, type Trial } from './trial.ts';
import type { Yard } from './yard.ts';

/** Leaves the target in sight. */
const STOP_DISTANCE = 0.45;
/** Seekers this many metres apart stand in one huddle. */
const HUDDLE_GAP = 1.2;

/** One search and one run, from a start to the target. Any change to the case makes new seekers. */
export class Seeker implements Enemy {
  readonly kind = 'chaser';
  readonly action = undefined;
  readonly agent: NavigationAgent;
  readonly body: Readonly<Body>;
  readonly trial: Trial;
  /** It is at the end of its path, or as near as the others let it get. */
  hasStopped = false;
  private hasSetOff = false;

  constructor(
    yard: Yard,
    settings: Settings,
    readonly start: Vec3,
    target: Vec3,
  ) {
    this.trial = beginTrial(yard, settings, start, target);
    this.agent = spawnAgent(yard.navigation, start, { stopDistance: STOP_DISTANCE });
    this.agent.heading = headingTo(start, target);
    this.body = this.agent.body;
  }

  get move(): string | undefined {
    return this.agent.move ?? undefined;
  }

  get isAtEnd(): boolean {
    const { status } = this.agent;
    return status === 'arrived' || status === 'unreachable' || this.trial.result?.path.steps.length === 0;
  }

  /** It stands until its trial has ended, and then runs the path that the trial found. */
  tick(): void {
    const { result } = this.trial;
    if (this.hasSetOff || !result) return;
    this.hasSetOff = true;
    this.agent.followPath(result.path);
  }
}

/** Only one seeker fits at the end of the way. Those who wait in an unbroken huddle behind it have stopped too. */
export function findStopped(seekers: readonly Seeker[]): void {
  const stopped = new Set(seekers.filter(({ isAtEnd }) => isAtEnd));
  for (const ahead of stopped) {
    for (const seeker of seekers) {
      const isBehind = distance(seeker.body.position, ahead.body.position) <= HUDDLE_GAP;
      if (seeker.agent.status === 'waiting' && isBehind) stopped.add(seeker);
    }
  }
  for (const seeker of seekers) seeker.hasStopped = stopped.has(seeker);
}

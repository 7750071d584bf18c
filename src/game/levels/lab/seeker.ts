// @ts-nocheck
import { distance, headingTo, type Vec3 } from 'hotfoot/math';
import type { Agent, AgentStatus } from '../../../core/agents/agent.ts';
import type { Body } from '../../../core/motor/body.ts';
import type { Enemy } from '../../actor.ts';
import type { Settings } from './lab-case.ts';
import { beginTrial, type Trial } from './trial.ts';
import { TrialGuide } from './trial-guide.ts';
import type { Yard } from './yard.ts';

/** Leaves the target in sight. */
const STOP_DISTANCE = 0.45;
/** Seekers this many metres apart stand in one huddle. */
const HUDDLE_GAP = 1.2;

type Pursuit = 'idle' | 'closing' | 'delayed' | 'reached' | 'unreachable';

const PURSUITS: Readonly<Record<AgentStatus, Pursuit>> = {
  idle: 'idle',
  moving: 'closing',
  waiting: 'delayed',
  arrived: 'reached',
  unreachable: 'unreachable',
};

/** One search and one run, from a start to the target. Any change to the case makes new seekers. */
export class Seeker implements Enemy {
  readonly kind = 'chaser';
  readonly action = undefined;
  readonly agent = undefined;
  readonly core: Agent<TrialGuide>;
  readonly body: Body;
  /** The seeker at the end of the way, behind whom this one is held up. */
  huddledAround: Seeker | undefined;

  constructor(
    yard: Yard,
    settings: Settings,
    readonly start: Vec3,
    target: Vec3,
  ) {
    const { navigator } = yard;
    const guide = new TrialGuide(navigator.runProof, (from) => beginTrial(yard, settings, from, target), start);
    this.core = navigator.addGuidedAgent(start, guide);
    this.core.stopDistance = STOP_DISTANCE;
    this.core.setTarget(target);
    this.body = this.core.body;
    this.body.heading = headingTo(start, target);
  }

  get trial(): Trial {
    return this.core.guide.trial;
  }

  get pursuit(): Pursuit {
    return PURSUITS[(this.huddledAround ?? this).core.status];
  }

  get move(): string | undefined {
    return this.core.move?.move;
  }
}

/**
 * Only one seeker fits at the end of the way. Those who wait in an unbroken huddle behind it are as near as they get.
 */
export function findHuddles(seekers: readonly Seeker[]): void {
  for (const seeker of seekers) seeker.huddledAround = undefined;
  const settled = seekers.filter(({ pursuit }) => pursuit === 'reached' || pursuit === 'unreachable');
  for (const ahead of settled) {
    for (const seeker of seekers) {
      if (seeker.pursuit !== 'delayed' || distance(seeker.body.position, ahead.body.position) > HUDDLE_GAP) continue;
      seeker.huddledAround = ahead.huddledAround ?? ahead;
      settled.push(seeker);
    }
  }
}

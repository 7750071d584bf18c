import type { Agent, AgentStatus } from '../../../nav/agents/agent.ts';
import type { Body } from '../../../nav/agents/body.ts';
import type { Vec3 } from '../../../nav/vec3.ts';
import type { Enemy, Pursuit } from '../../actor.ts';
import type { Settings } from './lab-case.ts';
import { beginTrial, type Trial } from './trial.ts';
import { TrialGuide } from './trial-guide.ts';
import type { Yard } from './yard.ts';

/** Leaves the target in sight. */
const STOP_DISTANCE = 0.45;
/** Only one seeker fits at the end of the way. One that is held up this many seconds' run from it is there too. */
const HUDDLE_SECONDS = 0.75;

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
  readonly agent: Agent<TrialGuide>;
  readonly body: Body;

  constructor(
    yard: Yard,
    settings: Settings,
    readonly start: Vec3,
    target: Vec3,
  ) {
    const { navigator } = yard;
    const guide = new TrialGuide(navigator.runProof, (from) => beginTrial(yard, settings, from, target), start);
    this.agent = navigator.addGuidedAgent(start, guide);
    this.agent.stopDistance = STOP_DISTANCE;
    this.agent.setTarget(target);
    this.body = this.agent.body;
    this.body.heading = Math.atan2(target.x - start.x, target.z - start.z);
  }

  get trial(): Trial {
    return this.agent.guide.trial;
  }

  get pursuit(): Pursuit {
    const { status, steering } = this.agent;
    if (status === 'waiting' && steering.secondsLeft < HUDDLE_SECONDS)
      return steering.isCutOff ? 'unreachable' : 'reached';
    return PURSUITS[status];
  }

  get move(): string | undefined {
    return this.agent.move?.move;
  }
}

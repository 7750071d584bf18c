import type { NavigationAgent } from 'hotfoot';
import type { Barrier } from 'hotfoot/levels';
import { distance, TICKS_PER_SECOND, type Vec3 } from 'hotfoot/math';
import { Battering, STRENGTH } from './battering.ts';
import { ARM_REACH, type Fittings, gapTo } from './fittings.ts';

const THINK_TICKS = TICKS_PER_SECOND / 2;
/** The way through a barrier is judged by straight lines, so it has to promise this share of the time, or less. */
const WORTHWHILE = 0.7;

/** Sends an agent to break a barrier when its target is cut off, or when that should be quicker than the way round. */
export class Wrecker {
  private readonly battering: Battering;
  private job: { barrier: Barrier; stand: Vec3 } | undefined;
  private ticks = 0;

  constructor(
    private readonly agent: NavigationAgent,
    private readonly fittings: Fittings,
  ) {
    this.battering = new Battering(agent.body, fittings);
  }

  /** Call before the navigator's tick, once the agent has its usual target. */
  aim(): void {
    const { agent } = this;
    const { target } = agent.core;
    const isOwnTarget = target && this.job && distance(target, this.job.stand) === 0;
    const isTargetInReach = target !== undefined && !isOwnTarget && distance(target, agent.body.position) < ARM_REACH;
    if (this.job?.barrier.isOpen || isTargetInReach) this.job = undefined;
    if (!this.job && target && ++this.ticks % THINK_TICKS === 0) this.job = this.chooseJob(target);
    if (this.job) agent.setTarget(this.job.stand);
  }

  /** Call after the navigator's tick. */
  work(): void {
    const { agent, job } = this;
    if (!job || agent.move) return;
    if (gapTo(job.barrier, agent.body.position) < ARM_REACH) this.battering.strikeBarrier(job.barrier);
    else if (agent.status === 'unreachable' && !this.fittings.approachTo(job.barrier, agent.body.position)) {
      this.job = undefined;
    }
  }

  private chooseJob(target: Vec3): Wrecker['job'] {
    const { fittings, agent } = this;
    const { body, steering, motor } = agent.core;
    // It has no route yet.
    if (steering.secondsLeft === Number.POSITIVE_INFINITY) return undefined;
    const secondsThrough = (barrier: Barrier): number =>
      (gapTo(barrier, body.position) + gapTo(barrier, target)) / motor.profile.runSpeed +
      fittings.durabilityLeft(barrier) / STRENGTH;
    const worthwhile = fittings.breakables
      .filter((barrier) => steering.isCutOff || secondsThrough(barrier) < WORTHWHILE * steering.secondsLeft)
      .sort((a, b) => secondsThrough(a) - secondsThrough(b));
    for (const barrier of worthwhile) {
      const stand = fittings.approachTo(barrier, body.position);
      if (stand) return { barrier, stand };
    }
    return undefined;
  }
}

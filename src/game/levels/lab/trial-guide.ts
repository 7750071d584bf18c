// @ts-nocheck
import type { Vec3 } from 'hotfoot/math';
import type { Agent } from '../../../core/agents/agent.ts';
import type { Guide, Steering } from '../../../core/agents/guide.ts';
import { PathFollower } from '../../../core/agents/path-follower.ts';
import { StallWatch } from '../../../core/agents/stall-watch.ts';
import type { RunProof } from '../../../core/motor/run-proof.ts';
import type { Step } from '../../../core/moves/move.ts';
import type { Route, SearchReport } from '../../../core/search/routes/route.ts';
import type { Trial } from './trial.ts';

/** Stands until its trial has ended, and then runs the route that the trial found. */
export class TrialGuide implements Guide {
  readonly follower: PathFollower;
  readonly trial: Trial;
  private followed: Route | undefined;
  private hasStrayed = false;
  private reported: { stepsTaken: number; hasEnded: boolean; report: SearchReport } | undefined;
  private readonly stallWatch = new StallWatch();

  constructor(
    proof: RunProof,
    private readonly beginFrom: (point: Vec3) => Trial,
    start: Vec3,
  ) {
    this.follower = new PathFollower(proof);
    this.trial = beginFrom(start);
  }

  get status(): string {
    return this.trial.route?.status ?? 'under way';
  }

  /** The same object until the trial takes another step. */
  get lastSearch(): SearchReport {
    const { trial, reported } = this;
    const { stepsTaken } = trial;
    const hasEnded = trial.route !== undefined;
    if (reported?.stepsTaken === stepsTaken && reported.hasEnded === hasEnded) return reported.report;
    this.reported = { stepsTaken, hasEnded, report: trial.report() };
    return this.reported.report;
  }

  steer(agent: Agent, _target: Vec3, steering: Steering): void {
    const { position } = agent.body;
    if (!this.followed) this.follow(this.trial.route);
    else if (this.hasStrayed || this.stallWatch.hasStalled(agent)) this.recover(position);
    steering.secondsLeft = this.followed ? 0 : Infinity;
    steering.isCutOff = this.followed?.status !== 'found';
    this.follower.steer(position, steering);
  }

  noticeMoveStart(): void {
    this.follower.skipMove();
  }

  noticeMoveEnd(_step: Step, hasSucceeded: boolean): void {
    this.hasStrayed = !hasSucceeded;
  }

  reset(): void {
    this.follow(undefined);
  }

  /** Jostled off its route by other seekers, it searches again from where it is. The trial on show stays. */
  private recover(position: Vec3): void {
    const trial = this.beginFrom(position);
    trial.step(Infinity);
    this.follow(trial.route);
  }

  private follow(route: Route | undefined): void {
    this.followed = route;
    this.hasStrayed = false;
    this.follower.follow(route?.steps ?? []);
  }
}

import type { Vec3 } from '../../../core/vec3.ts';
import type { NavigationAgent } from './navigation-agent.ts';

/** Decides where an agent goes. One behaviour may serve any number of agents, since each gets a run of its own. */
export interface Behaviour {
  start(agent: NavigationAgent): BehaviourRun;
}

/** One agent's behaviour under way. Within `start` and `update`, `agent.setTarget` does not end it. */
export interface BehaviourRun {
  /** Called before each tick. */
  update(seconds: number): void;
  /** Called once, when it is replaced or ended, or the agent is disposed. */
  stop?(): void;
  /** What it is doing, for `agent.activity`. */
  readonly activity?: string;
  /** For drawing: how it sees, and where it last knew its target to be. */
  readonly sight?: SightOptions;
  readonly lastKnown?: Vec3 | null;
}

export interface SightOptions {
  /** In metres. There is no limit by default. */
  range?: number;
  /** The whole width of the field of view, seen from above. 360 by default. */
  degrees?: number;
}

export interface Noise {
  readonly point: Vec3;
  /** How many metres it carries, along routes. */
  readonly range: number;
}

/** @internal Runs one agent's behaviour, and tells its orders from the user's own. */
export class BehaviourHost {
  run: BehaviourRun | null = null;
  /** The behaviour's own code is running. */
  isDeciding = false;

  constructor(private readonly agent: NavigationAgent) {}

  start(behaviour: Behaviour): void {
    if (typeof behaviour?.start !== 'function')
      throw new TypeError('behaviour must have a start function, as patrol() gives.');
    const run = this.deciding(() => behaviour.start(this.agent));
    if (typeof run?.update !== 'function')
      throw new TypeError("A behaviour's start must return an object with update.");
    this.stop();
    this.run = run;
  }

  /** One that throws is reported and ended, so that it does not take the frame with it. */
  update(seconds: number): void {
    const { run, agent } = this;
    if (!run) return;
    try {
      this.deciding(() => run.update(seconds));
    } catch (error) {
      if (this.run === run) this.stop();
      agent.navigation.reportError(error instanceof Error ? error : new Error(`A behaviour failed: ${error}`));
    }
  }

  stop(): void {
    const { run } = this;
    this.run = null;
    if (run) this.deciding(() => run.stop?.());
  }

  private deciding<Result>(work: () => Result): Result {
    const wasDeciding = this.isDeciding;
    this.isDeciding = true;
    try {
      return work();
    } finally {
      this.isDeciding = wasDeciding;
    }
  }
}

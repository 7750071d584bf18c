// Spreads the work of many agents over the ticks. A few agents do everything on every tick.

/** Up to this many agents, each steers on every tick. Each further such number adds a tick between, up to a limit. */
const STEERING_A_TICK = 64;
/** At a run, that is 0.3 m from one look at the way to the next. */
const LONGEST_STEERING_PERIOD = 3;
/** The most agents that look their target up again, or replace their route, in one tick. */
const REPLANNING_A_TICK = 32;

export class Cadence {
  private tick = 0;
  private steeringPeriod = 1;
  private replanningPeriod = 1;

  /** Whether agents skip ticks between steering. */
  get isSparse(): boolean {
    return this.steeringPeriod > 1;
  }

  /** Call once a tick. */
  advance(agentCount: number): void {
    const steeringPeriod = Math.min(LONGEST_STEERING_PERIOD, Math.ceil(agentCount / STEERING_A_TICK) || 1);
    this.steeringPeriod = steeringPeriod;
    this.replanningPeriod = steeringPeriod * (Math.ceil(agentCount / (REPLANNING_A_TICK * steeringPeriod)) || 1);
    this.tick = (this.tick + 1) % this.replanningPeriod;
  }

  /** Whether the agent of this number has to steer now, even where it could keep its course. */
  isTimeToSteer(agent: number): boolean {
    return (this.tick + agent) % this.steeringPeriod === 0;
  }

  /** Only ever when it is time to steer, too. */
  isTimeToReplan(agent: number): boolean {
    return (this.tick + agent) % this.replanningPeriod === 0;
  }
}

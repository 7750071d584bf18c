import type { Step } from '../../moves/move.ts';
import type { Vec3 } from '../../vec3.ts';
import type { BodyController } from '../body-controller.ts';
import type { Steering } from '../steering.ts';
import type { Impatience } from './impatience.ts';

/** What agents know of each other. */
export interface Neighbour extends BodyController {
  readonly steering: Steering;
  readonly impatience: Impatience;
  readonly pace: number;
  readonly move: Step | undefined;
  readonly target: Readonly<Vec3> | undefined;
  /** It is getting on, rather than waiting or at its end. */
  readonly isUnderWay: boolean;
  /** Its number in the roster; NONE until the first tick that it is there for. */
  row: number;
  /** It has steered since the roster last read what it is after. */
  hasNews: boolean;
}

/** Where each figure lies in an agent's row. `Turn` is lower for whoever goes first. */
export const Field = {
  X: 0,
  Y: 1,
  Z: 2,
  VelocityX: 3,
  VelocityZ: 4,
  Radius: 5,
  Height: 6,
  TargetX: 7,
  TargetZ: 8,
  Turn: 9,
  HasArrived: 10,
  IsUnderWay: 11,
} as const;
export const ROW_LENGTH = 12;

/** Those who are cut off go after all who are not, since they will never move on. */
const CUT_OFF_SECONDS = 1e6;

/** The agents' figures, in one array. Each is read by a dozen others, and objects are slow. */
export class Roster {
  readonly agents: Neighbour[] = [];
  rows = new Float64Array(0);
  widestRadius = 0;

  read(agents: readonly Neighbour[]): void {
    if (agents.length * ROW_LENGTH > this.rows.length) {
      this.rows = new Float64Array(2 * agents.length * ROW_LENGTH);
      this.agents.length = 0;
    }
    let widest = 0;
    for (let row = 0; row < agents.length; row++) {
      if (this.agents[row] !== agents[row]) this.enter(agents[row], row);
      this.update(agents[row]);
      widest = Math.max(widest, this.rows[row * ROW_LENGTH + Field.Radius]);
    }
    this.agents.length = agents.length;
    this.widestRadius = widest;
  }

  update(agent: Neighbour): void {
    const { rows } = this;
    const { position, velocity } = agent.body;
    const at = agent.row * ROW_LENGTH;
    if (agent.hasNews) this.readAims(agent, at);
    rows[at + Field.X] = position.x;
    rows[at + Field.Y] = position.y;
    rows[at + Field.Z] = position.z;
    rows[at + Field.VelocityX] = velocity.x;
    rows[at + Field.VelocityZ] = velocity.z;
  }

  private enter(agent: Neighbour, row: number): void {
    const { radius, height } = agent.motor.profile;
    this.agents[row] = agent;
    agent.row = row;
    agent.hasNews = true;
    this.rows[row * ROW_LENGTH + Field.Radius] = radius;
    this.rows[row * ROW_LENGTH + Field.Height] = height;
  }

  private readAims(agent: Neighbour, at: number): void {
    const { rows } = this;
    const { target, steering, impatience } = agent;
    agent.hasNews = false;
    // No comparison holds for NaN, so one without a target is going nobody's way.
    rows[at + Field.TargetX] = target ? target.x : Number.NaN;
    rows[at + Field.TargetZ] = target ? target.z : Number.NaN;
    rows[at + Field.Turn] = steering.secondsLeft - impatience.credit + (steering.isCutOff ? CUT_OFF_SECONDS : 0);
    rows[at + Field.HasArrived] = Number(steering.ending === 'arrived');
    rows[at + Field.IsUnderWay] = Number(agent.isUnderWay);
  }
}

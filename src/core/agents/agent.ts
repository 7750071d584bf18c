import type { Motor } from '../motor/motor.ts';
import type { Move, MoveRun, Step } from '../moves/move.ts';
import { SURE_FOOTED } from '../moves/parts/run-to.ts';
import { MOVES } from '../moves/registry.ts';
import { TICK } from '../time.ts';
import { clone, copy, distanceAcross, length2d, set, type Vec3, vec3 } from '../vec3.ts';
import type { Avoidance } from './avoidance.ts';
import { BodyController } from './body-controller.ts';
import type { Guide, Steering } from './guide.ts';
import { Impatience } from './impatience.ts';

/** `waiting` is waiting its turn; `unreachable` is standing as near as it can get. */
export type AgentStatus = 'idle' | 'moving' | 'waiting' | 'arrived' | 'unreachable';

/** A move is given up after this many times its expected length, and a second. */
const DEADLINE_FACTOR = 2;
const DEADLINE_SECONDS = 1;
/** An agent that has stopped sets off again only when the target is this much farther, so that it does not twitch. */
const RESTART_DISTANCE = 0.25;

/** A body that goes where its guide says, gives way to others, and performs the moves on its way. */
export class Agent<Kind extends Guide = Guide> extends BodyController {
  readonly steering: Steering = {
    mode: 'stand',
    aim: vec3(),
    isTight: false,
    move: undefined,
    secondsLeft: 0,
    isCutOff: false,
  };
  readonly impatience = new Impatience();
  status: AgentStatus = 'idle';
  /** The share of its run speed at which it runs. Moves keep their own speed. */
  pace = 1;
  /** It stops this many metres from the target. */
  stopDistance = 0.1;
  /** When false it ignores the other agents, though they still avoid it: for the one whom they chase. */
  givesWay = true;
  /** The move under way. */
  move: Step | undefined;
  /** The last move that failed, until somebody takes note of it. */
  failedMove: Step | undefined;
  private goal: Vec3 | undefined;
  private moveRun: MoveRun | undefined;
  private secondsToDeadline = 0;
  private readonly wish = vec3();

  constructor(
    motor: Motor,
    readonly guide: Kind,
    private readonly moves: readonly Move[] = MOVES,
  ) {
    super(motor);
  }

  get moveName(): string | undefined {
    return this.move?.move;
  }

  get target(): Readonly<Vec3> | undefined {
    return this.goal;
  }

  /** May be called on every tick. Without a target the agent finishes its move and stands. */
  setTarget(target: Vec3 | undefined): void {
    if (target) this.goal = this.goal ? copy(this.goal, target) : clone(target);
    else if (this.goal) {
      this.goal = undefined;
      this.guide.reset();
    }
  }

  protected interrupt(): void {
    this.move = undefined;
    this.moveRun = undefined;
    this.status = 'idle';
    this.guide.reset();
  }

  tick(avoidance: Avoidance): void {
    if (this.continueThrow() || this.continueMove()) return;
    const { body, motor, steering } = this;
    if (!motor.hasFooting) {
      motor.run(body.velocity.x, body.velocity.z);
      return;
    }
    steering.mode = 'stand';
    steering.move = undefined;
    steering.isTight = false;
    if (this.goal) this.guide.steer(this, this.goal, steering);
    motor.keepsToGround = !this.isPerched;
    const { move } = steering as Steering;
    if (move && !(this.givesWay && avoidance.isTaken(this, move)) && this.startMove(move)) return;
    this.run(avoidance);
  }

  private run(avoidance: Avoidance): void {
    const { steering, wish } = this;
    const isGoing = this.wishToReachAim();
    this.impatience.update(this.body.position, steering);
    const isHeldUp = this.givesWay && avoidance.adjust(this, wish);
    if (steering.move || (isGoing && isHeldUp)) this.status = 'waiting';
    else if (isGoing) this.status = 'moving';
    else if (!this.goal || steering.secondsLeft === Infinity) this.status = 'idle';
    else this.status = steering.isCutOff ? 'unreachable' : 'arrived';
    this.motor.run(wish.x, wish.z, steering.isTight ? SURE_FOOTED : 1);
  }

  /** Its way begins below it, and it gets nowhere: it has landed on something too small to be on the grid. */
  private get isPerched(): boolean {
    const { body, steering, motor } = this;
    const { stepHeight } = motor.profile;
    if (steering.move) return body.position.y - steering.move.from.y > stepHeight;
    const isStalled = this.status === 'moving' && body.state === 'idle' && steering.mode !== 'stand';
    return isStalled && body.position.y - steering.aim.y > stepHeight / 2;
  }

  /** Sets the velocity that it would have alone, and says whether that is any. */
  private wishToReachAim(): boolean {
    const { mode, aim, move } = this.steering;
    const { position } = this.body;
    const { runSpeed, acceleration } = this.motor.profile;
    const metres = distanceAcross(position, aim);
    let speed = mode === 'stand' || move ? 0 : runSpeed * this.pace;
    if (mode === 'stop-at') {
      const isAtRest = this.status === 'arrived' || this.status === 'unreachable';
      const toGo = metres - this.stopDistance;
      // Braking is planned at half the acceleration, to end just inside the stopping distance.
      speed = toGo <= (isAtRest ? RESTART_DISTANCE : 0) ? 0 : Math.min(speed, Math.sqrt(acceleration * (toGo + TICK)));
    }
    const scale = speed / (metres || 1);
    set(this.wish, (aim.x - position.x) * scale, 0, (aim.z - position.z) * scale);
    return length2d(this.wish.x, this.wish.z) > 0;
  }

  private startMove(step: Step): boolean {
    const move = this.moves.find(({ name }) => name === step.move);
    if (!move) throw new Error(`There is no move called "${step.move}".`);
    this.move = step;
    this.status = 'moving';
    this.moveRun = move.perform(this.motor, step);
    this.secondsToDeadline = step.cost * DEADLINE_FACTOR + DEADLINE_SECONDS;
    this.guide.noticeMoveStart?.(this, step);
    return this.continueMove();
  }

  /** Says whether the move used this tick. */
  private continueMove(): boolean {
    const { move, moveRun } = this;
    if (!move || !moveRun) return false;
    this.secondsToDeadline -= TICK;
    const tick = this.secondsToDeadline > 0 ? moveRun.next() : moveRun.return(false);
    if (!tick.done) return true;
    this.move = undefined;
    this.moveRun = undefined;
    this.motor.wantsLow = false;
    if (!tick.value) this.failedMove = move;
    this.guide.noticeMoveEnd?.(move, tick.value);
    return false;
  }
}

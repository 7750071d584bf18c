import type { Motor } from '../../motor/motor.ts';
import { distanceAcross, type Vec3 } from '../../vec3.ts';
import type { Probe } from '../../world/probe.ts';
import type { Turn } from '../move.ts';

/** Two bodies are on the same ladder if their lines are closer than this many times their radii together. */
const LANE = 1.6;
/** How many more may follow a climber while somebody waits to go the other way. */
const FOLLOWERS_PER_TURN = 5;
/** One whose side has had its turn lets this many ticks pass, in which the other side gets on. */
const HANDOVER_TICKS = 30;

/** The upright line that the feet follow on a ladder. */
export interface Lane {
  readonly foot: Vec3;
  readonly head: Vec3;
}

/** Bodies that share a probe are in the same level. */
const climbersByLevel = new WeakMap<Probe, Set<Climber>>();
const handoverTicks = new WeakMap<Motor, number>();

/** A body that is on a ladder, or getting on or off. Climbers keep a body's length apart, and take turns by sides. */
export class Climber {
  private followersLeft: number;
  private readonly all: Set<Climber>;

  /** `direction` is 1 upwards, -1 downwards, and 0 for a player who hangs on. */
  constructor(
    readonly motor: Motor,
    private readonly lane: Lane,
    public direction: number,
  ) {
    const ahead = Climber.on(motor, lane).filter((other) => other.direction === direction);
    this.followersLeft = Math.min(...ahead.map(({ followersLeft }) => followersLeft)) - 1;
    this.all = climbersByLevel.get(motor.probe) ?? new Set();
    climbersByLevel.set(motor.probe, this.all.add(this));
  }

  /** Whether there is room for a body to get on where it is. */
  static hasRoom(motor: Motor, lane: Lane): boolean {
    const { y } = motor.body.position;
    return Climber.on(motor, lane).every(({ motor: other }) => !isAbreast(motor, y, other));
  }

  /** Call on each tick on which an agent wants to get on. */
  static turnOf(motor: Motor, lane: Lane, direction: number): Turn {
    const others = Climber.on(motor, lane);
    const oncoming = others.filter((other) => other.direction === -direction);
    for (const other of oncoming) other.followersLeft = Math.min(other.followersLeft, FOLLOWERS_PER_TURN);
    if (oncoming.length > 0) return 'make-way';
    const isTurnOver = others.some((other) => other.direction === direction && other.followersLeft <= 0);
    const ticksLeft = isTurnOver ? HANDOVER_TICKS : (handoverTicks.get(motor) ?? 0) - 1;
    handoverTicks.set(motor, ticksLeft);
    return ticksLeft > 0 || !Climber.hasRoom(motor, lane) ? 'wait' : 'go';
  }

  private static on(motor: Motor, { foot, head }: Lane): Climber[] {
    const isBeside = ({ motor: other, lane }: Climber): boolean =>
      other !== motor &&
      distanceAcross(lane.head, head) < LANE * (motor.profile.radius + other.profile.radius) &&
      Math.max(lane.foot.y, foot.y) < Math.min(lane.head.y, head.y);
    return [...(climbersByLevel.get(motor.probe) ?? [])].filter(isBeside);
  }

  /** Whether going up or down by this much would take it into another climber. */
  isBlocked(rise: number): boolean {
    const { motor } = this;
    const { y } = motor.body.position;
    return Climber.on(motor, this.lane).some(
      ({ motor: other }) => (other.body.position.y - y) * rise > 0 && isAbreast(motor, y + rise, other),
    );
  }

  leave(): void {
    this.all.delete(this);
  }
}

function isAbreast({ profile }: Motor, feetY: number, other: Motor): boolean {
  const { y } = other.body.position;
  return y < feetY + profile.height && feetY < y + other.profile.height;
}

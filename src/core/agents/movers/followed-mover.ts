import { TICK } from '../../time.ts';
import { type Bounds, clone, distance, set, type Vec3 } from '../../vec3.ts';
import { angleBetween, type Pose } from '../../world/geometry/pose.ts';
import type { Mover } from '../../world/mover.ts';

/** A mover that creeps less than this many metres in this many seconds has halted. */
const HALT_METRES = 0.02;
const HALT_SECONDS = 0.06;
/** One that stays within this many metres of a pose only jitters. */
const JITTER_METRES = 0.08;
/** It is taken to move all through the frame in which it was seen to, up to this length. */
const LONGEST_FRAME_SECONDS = 0.5;

/** Times how long a mover has stayed within some metres of one pose. */
export class Stillness {
  seconds = 0;
  private pose: Pose;
  private bounds: Bounds;

  constructor(
    private readonly mover: Mover,
    private readonly metres: number,
  ) {
    this.pose = mover.pose;
    this.bounds = boundsOf(mover);
  }

  /** Counts afresh if the mover has strayed, and says whether it has. */
  check(frameSeconds = 0): boolean {
    const { pose, bounds } = this.mover;
    const swing = (angleBetween(pose, this.pose) * distance(bounds.min, bounds.max)) / 2;
    const shift = Math.max(distance(bounds.min, this.bounds.min), distance(bounds.max, this.bounds.max));
    if (Math.max(swing, shift) <= this.metres) return false;
    this.pose = pose;
    this.bounds = boundsOf(this.mover);
    this.seconds = -Math.min(frameSeconds, LONGEST_FRAME_SECONDS);
    return true;
  }
}

/** A mover that the user moves, and what can be told of its motion from seeing it once a frame. */
export class FollowedMover {
  /** In m/s. It holds between frames, and is zero once the mover has halted. */
  readonly velocity: Vec3;
  /** Its pose before the last move. */
  previous: Pose;
  private readonly halt: Stillness;
  private readonly rest: Stillness;
  private secondsSinceMove = 0;

  constructor(readonly mover: Mover) {
    this.velocity = mover.velocity;
    this.previous = mover.pose;
    this.halt = new Stillness(mover, HALT_METRES);
    this.rest = new Stillness(mover, JITTER_METRES);
  }

  /** It stands still just now. */
  get hasHalted(): boolean {
    return this.halt.seconds >= HALT_SECONDS;
  }

  get hasEverMoved(): boolean {
    return this.previous !== this.mover.pose;
  }

  /** How long it has done no more than jitter. */
  get restSeconds(): number {
    return this.rest.seconds;
  }

  /** Takes the original's pose at the start of a frame, or after a tick with no seconds. Says whether it has moved. */
  follow(frameSeconds: number): boolean {
    const { mover } = this;
    const before = mover.pose;
    this.secondsSinceMove += frameSeconds;
    if (!mover.follow()) return false;
    const seconds = Math.min(frameSeconds > 0 ? this.secondsSinceMove : TICK, LONGEST_FRAME_SECONDS);
    this.measure(before.position, mover.pose.position, seconds);
    this.previous = before;
    this.secondsSinceMove = 0;
    this.halt.check(frameSeconds);
    // Nothing that has left its baked pose may count as being at rest.
    if (this.rest.check(frameSeconds)) mover.isBaked = false;
    return true;
  }

  tick(): void {
    this.halt.seconds += TICK;
    this.rest.seconds += TICK;
    if (this.hasHalted) set(this.velocity, 0, 0, 0);
  }

  private measure(from: Vec3, to: Vec3, seconds: number): void {
    set(this.velocity, (to.x - from.x) / seconds, (to.y - from.y) / seconds, (to.z - from.z) / seconds);
  }
}

function boundsOf({ bounds }: Mover): Bounds {
  return { min: clone(bounds.min), max: clone(bounds.max) };
}

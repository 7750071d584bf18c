import { clone, copy, distance, TICKS_PER_SECOND, type Vec3 } from 'hotfoot/math';
import type { Errand } from './errand.ts';

export type Stall = 'stands' | 'runs to and fro';

const LEAST_GAIN = 0.5;
const STANDING_TICKS = 3 * TICKS_PER_SECOND;
const DELAYED_TICKS = 10 * TICKS_PER_SECOND;
/** Ground is counted in cubes of this many metres. It is new if the body has not been in it for a while. */
const PATCH_SIZE = 1;
/** Patches this many apart share a number, which is far more than a body covers while it remembers. */
const PATCHES_A_SIDE = 1024;
const MEMORY_TICKS = 30 * TICKS_PER_SECOND;
/** A body is not running to and fro while two straight lines, out and back, cover more than this share of its run. */
const LEAST_HEADWAY = 0.5;
/** A crush can carry a body metres backwards, so time in a queue counts this much towards running to and fro. */
const QUEUEING_SHARE = 0.5;
/** An errand costs several queries to judge, so that is done only this often, and only while no ground is new. */
const JUDGE_TICKS = TICKS_PER_SECOND / 2;

/**
 * Watches one body with an open errand. It is stuck if it gains under 0.5 m in 3 s, or in 10 s while it is delayed,
 * or if for 10 s, or 20 s while delayed, it treads no new ground and keeps turning back on the old. Gain is measured
 * from where the stall began, so jitter earns nothing.
 */
export class StuckDetector {
  private readonly stallStart: Vec3;
  /** When it was last in each patch. */
  private readonly visits = new Map<number, number>();
  private ticks = 0;
  private errand: Errand = 'open';
  /** Since it last gained, and those of them in which it was not delayed. */
  private stalledTicks = 0;
  private undelayedTicks = 0;
  private ticksOnOldGround = 0;
  private metresOnOldGround = 0;
  /** Where it came on to old ground, and where it was each time that it was judged since. */
  private oldGroundTrack: Vec3[];
  private readonly lastPosition: Vec3;

  constructor(
    private readonly position: Vec3,
    private readonly judge: () => Errand,
  ) {
    this.stallStart = clone(position);
    this.oldGroundTrack = [clone(position)];
    this.lastPosition = clone(position);
  }

  /** Call once a tick. A delay is a dig, a ride or a wait for its turn. After a stall the count begins again. */
  tick(isDelayed: boolean): Stall | undefined {
    this.ticks++;
    if (distance(this.stallStart, this.position) >= LEAST_GAIN) this.restartStall();
    this.metresOnOldGround += distance(this.lastPosition, this.position);
    copy(this.lastPosition, this.position);
    if (this.visit()) this.restartOldGround();
    if (this.ticks % JUDGE_TICKS === 0) {
      this.errand = this.ticksOnOldGround < JUDGE_TICKS * QUEUEING_SHARE ? 'open' : this.judge();
      this.oldGroundTrack.push(clone(this.position));
    }
    if (this.errand === 'done') {
      this.restart();
      this.visits.clear();
    }
    // Being cut off only stops the clock, or a target that hops out of reach now and then would hide a stall.
    if (this.errand !== 'open') return undefined;

    this.stalledTicks++;
    this.ticksOnOldGround += isDelayed ? QUEUEING_SHARE : 1;
    if (!isDelayed) this.undelayedTicks++;
    const isStanding = this.undelayedTicks >= STANDING_TICKS || this.stalledTicks >= DELAYED_TICKS;
    if (!isStanding && !this.isRunningToAndFro) return undefined;
    this.restart();
    return isStanding ? 'stands' : 'runs to and fro';
  }

  private get isRunningToAndFro(): boolean {
    if (this.ticksOnOldGround < DELAYED_TICKS) return false;
    const [start] = this.oldGroundTrack;
    const byWayOf = (turn: Vec3): number => distance(start, turn) + distance(turn, this.position);
    return Math.max(...this.oldGroundTrack.map(byWayOf)) <= LEAST_HEADWAY * this.metresOnOldGround;
  }

  /** Says whether the ground is new. */
  private visit(): boolean {
    const { x, y, z } = this.position;
    const along = (metres: number): number => Math.round(metres / PATCH_SIZE) & (PATCHES_A_SIDE - 1);
    const patch = (along(x) * PATCHES_A_SIDE + along(y)) * PATCHES_A_SIDE + along(z);
    const lastVisit = this.visits.get(patch) ?? Number.NEGATIVE_INFINITY;
    this.visits.set(patch, this.ticks);
    return this.ticks - lastVisit > MEMORY_TICKS;
  }

  private restartStall(): void {
    copy(this.stallStart, this.position);
    this.stalledTicks = 0;
    this.undelayedTicks = 0;
  }

  private restartOldGround(): void {
    this.oldGroundTrack = [clone(this.position)];
    this.ticksOnOldGround = 0;
    this.metresOnOldGround = 0;
  }

  private restart(): void {
    this.restartStall();
    this.restartOldGround();
  }
}

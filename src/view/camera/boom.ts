import type { Body, Capsule, Probe } from 'hotfoot';
import { copy, ease, lerp, set, type Vec3, vec3 } from 'hotfoot/math';

/** Wider than the corners of the near plane, and narrower than any body. */
const LENS: Capsule = { radius: 0.22, bottom: -0.22, top: 0.22 };

/** Where the camera would be with no walls. Metres. */
export interface Framing {
  /** Of the point that it turns about, above the feet. */
  readonly height: number;
  /** How far that point is to the right of the body. */
  readonly shoulder: number;
  readonly length: number;
  /** The most, in radians, that it tilts down by itself to get out from between the body and a wall. */
  readonly lift: number;
}

/** A point this high above the feet is inside the body even in a slide, and so outside every wall. */
const CORE_HEIGHT = 0.5;
/** Kept between the lens and what stopped it, so that the next sweep does not start in contact. */
const SKIN = 0.02;
/** Per second. The height lags, which takes the jolt out of stairs and landings. */
const RATES = { rise: 9, duck: 14, extend: 3.5, lift: 4 };
/** A boom that is shorter than this shows little but the body's back. */
const CRAMPED_METRES = 2.4;
const STEEPEST_PITCH = 1.4;
/** A body that is farther than this from where the camera last saw it has been placed anew. */
const JUMP_CUT_METRES = 6;

/** The unit direction of a view. Pitch is in radians below the horizon. */
export function viewDirection(out: Vec3, heading: number, pitch: number): Vec3 {
  const level = Math.cos(pitch);
  return set(out, Math.sin(heading) * level, -Math.sin(pitch), Math.cos(heading) * level);
}

/** Holds the camera behind a body and out of the walls: it is swept out from inside the body, each frame. */
export class Boom {
  readonly position = vec3();
  readonly direction = vec3(0, 0, 1);
  readonly pivot = vec3();
  length = Infinity;
  private easedFeetY = Infinity;
  /** From 0 upright to 1 in a slide, when the camera comes down to follow the body under its cover. */
  private duck = 0;
  private lift = 0;
  private readonly core = vec3();
  private readonly goal = vec3();

  constructor(private readonly probe: Probe) {}

  /** Makes the next frame a cut, with no easing from the last. */
  cut(): void {
    this.easedFeetY = Infinity;
    this.length = Infinity;
    this.lift = 0;
  }

  place(body: Body, blend: number, framing: Framing, heading: number, pitch: number, seconds: number): void {
    const { core, goal, pivot, direction } = this;
    lerp(core, body.previous, body.position, blend);
    if (Math.abs(core.y - this.easedFeetY) > JUMP_CUT_METRES) this.easedFeetY = core.y;
    this.easedFeetY = ease(this.easedFeetY, core.y, RATES.rise, seconds);
    this.duck = ease(this.duck, body.state === 'slide' ? 1 : 0, RATES.duck, seconds);
    core.y += CORE_HEIGHT;

    const height = framing.height + (CORE_HEIGHT - framing.height) * this.duck;
    const { shoulder } = framing;
    set(goal, core.x - Math.cos(heading) * shoulder, this.easedFeetY + height, core.z + Math.sin(heading) * shoulder);
    this.sweep(pivot, core, goal);

    this.lift = ease(this.lift, this.wishedLift(framing, heading, pitch), RATES.lift, seconds);
    viewDirection(direction, heading, Math.min(pitch + this.lift, STEEPEST_PITCH) * (1 - this.duck));
    const free = this.clearance(direction, framing.length);
    this.length = this.length >= free ? free : ease(this.length, free, RATES.extend, seconds);
    this.behindPivot(this.position, direction, this.length);
  }

  /** How far back from the pivot the camera can go while it looks along `direction`. */
  clearance(direction: Vec3, length: number): number {
    const hit = this.probe.sweep(LENS, this.pivot, this.behindPivot(this.goal, direction, length));
    return hit ? Math.max(0, hit.fraction * length - SKIN) : length;
  }

  /** None where it would not help, as under a ceiling, nor for a player who is looking up. */
  private wishedLift({ lift }: Framing, heading: number, pitch: number): number {
    if (lift === 0 || pitch < 0) return 0;
    const room = this.clearance(viewDirection(this.direction, heading, pitch), CRAMPED_METRES);
    if (room === CRAMPED_METRES) return 0;
    const roomAbove = this.clearance(viewDirection(this.direction, heading, pitch + lift), CRAMPED_METRES);
    return roomAbove > room ? lift * (1 - room / CRAMPED_METRES) : 0;
  }

  private behindPivot(out: Vec3, { x, y, z }: Vec3, metres: number): Vec3 {
    const { pivot } = this;
    return set(out, pivot.x - x * metres, pivot.y - y * metres, pivot.z - z * metres);
  }

  private sweep(out: Vec3, from: Vec3, to: Vec3): void {
    const hit = this.probe.sweep(LENS, from, to);
    if (!hit) {
      copy(out, to);
      return;
    }
    lerp(out, from, to, hit.fraction);
    set(out, out.x + hit.normal.x * SKIN, out.y + hit.normal.y * SKIN, out.z + hit.normal.z * SKIN);
  }
}

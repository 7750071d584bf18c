import type { Body, Probe } from 'hotfoot';
import { type Bounds, clamp, copy, distance, ease, headingTo, TICK, turnBetween, type Vec3, vec3 } from 'hotfoot/math';
import type { Input } from '../../game/input.ts';
import { Boom, type Framing, viewDirection } from './boom.ts';
import { type Angle, chooseVantage } from './vantage.ts';

const START_PITCH = 0.26;
const PITCH_LIMITS = { up: -0.9, down: 1.4 };
/** After the player looks around, the camera does not turn by itself for this long. */
const HANDS_OFF_SECONDS = 2.5;
/** Radians that the camera swings for each metre that the body runs across the view. */
const SWING_PER_METRE = 0.13;
const VANTAGE_EVERY_SECONDS = 0.2;
const VANTAGE_RATE = 2.2;
const FLYING_SPEED = 16;
/** How far beyond a level's sides and top the camera may fly: enough to see all of it. */
const FLYING_MARGIN = 50;
/** A level's bounds begin a little below its ground, and the camera stays this far above them. */
const FLYING_CLEARANCE = 1.5;

/** Where the camera is and where it looks: behind a body, or flying freely. */
export class Rig {
  heading = 0;
  pitch = START_PITCH;
  isFlying = false;
  readonly position = vec3();
  readonly direction = vec3(0, 0, 1);
  readonly boom: Boom;
  private handsOffSeconds = 0;
  /** The last tick's turn, part of which is still to be shown. */
  private swung = 0;
  private vantage: Angle | undefined;
  private secondsToVantage = 0;

  constructor(
    probe: Probe,
    public framing: Framing,
  ) {
    this.boom = new Boom(probe);
  }

  /** Cuts to a view along this heading. */
  face(heading: number, pitch: number = START_PITCH): void {
    this.heading = heading;
    this.pitch = pitch;
    this.swung = 0;
    this.vantage = undefined;
    this.boom.cut();
  }

  look(right: number, down: number): void {
    this.heading -= right;
    this.pitch = clamp(this.pitch + down, PITCH_LIMITS.up, PITCH_LIMITS.down);
    this.handsOffSeconds = HANDS_OFF_SECONDS;
  }

  /**
   * Lets the camera trail the body as on a leash, for a player with no hand to spare for it. It goes by ticks, because
   * it changes which way "forward" is.
   */
  trail({ velocity }: Body, isWanted: boolean): void {
    this.handsOffSeconds -= TICK;
    const across = velocity.x * Math.cos(this.heading) - velocity.z * Math.sin(this.heading);
    this.swung = isWanted && this.handsOffSeconds <= 0 ? across * SWING_PER_METRE * TICK : 0;
    this.heading += this.swung;
  }

  /** Turns towards a good view for a spectator. */
  seekVantage(wishedHeading: number, seconds: number): void {
    this.handsOffSeconds -= seconds;
    this.secondsToVantage -= seconds;
    if (this.handsOffSeconds > 0) return;
    if (!this.vantage || this.secondsToVantage <= 0) {
      this.vantage = chooseVantage(this.boom, this.framing.length, this.heading, wishedHeading);
      this.secondsToVantage = VANTAGE_EVERY_SECONDS;
    }
    this.heading += ease(0, turnBetween(this.heading, this.vantage.heading), VANTAGE_RATE, seconds);
    this.pitch = ease(this.pitch, this.vantage.pitch, VANTAGE_RATE, seconds);
  }

  follow(body: Body, blend: number, seconds: number): void {
    this.boom.place(body, blend, this.framing, this.heading - this.swung * (1 - blend), this.pitch, seconds);
    copy(this.position, this.boom.position);
    copy(this.direction, this.boom.direction);
  }

  /** Forward is where the camera looks. Jump rises, and slide sinks. */
  fly({ move, jump, slide }: Input, { min, max }: Bounds, seconds: number): void {
    const { position, direction } = this;
    viewDirection(direction, this.heading, this.pitch);
    const forward = move.x * Math.sin(this.heading) + move.z * Math.cos(this.heading);
    const rise = forward * direction.y + Number(jump) - Number(slide);
    const step = FLYING_SPEED * seconds;
    position.x = stepWithin(position.x, move.x * step, min.x - FLYING_MARGIN, max.x + FLYING_MARGIN);
    position.y = stepWithin(position.y, rise * step, min.y + FLYING_CLEARANCE, max.y + FLYING_MARGIN);
    position.z = stepWithin(position.z, move.z * step, min.z - FLYING_MARGIN, max.z + FLYING_MARGIN);
  }

  flyTo(from: Vec3, to: Vec3): void {
    this.isFlying = true;
    copy(this.position, from);
    this.face(headingTo(from, to), Math.asin((from.y - to.y) / distance(from, to)));
    viewDirection(this.direction, this.heading, this.pitch);
  }
}

/** What starts outside the limits may stay there or come closer, so that the camera never jumps. */
function stepWithin(from: number, step: number, low: number, high: number): number {
  return clamp(from + step, Math.min(low, from), Math.max(high, from));
}

import { ease, smoothstep, turnBetween } from '../../../core/easing.ts';
import type { Body } from '../../../core/motor/body.ts';
import { TICK } from '../../../core/time.ts';
import { clamp, copy, length2d, lerp, set, vec3 } from '../../../core/vec3.ts';
import { type Clip, wrapPhase } from '../clips/clip.ts';
import type { Action, Manner } from '../options.ts';
import type { ClipChooser } from './choose-clip.ts';
import { entryPhase, warpPhase, warpRoot } from './root-warp.ts';
import { StairSmoother } from './stair-smoother.ts';
import { Stride } from './stride.ts';

/** A softer touchdown, such as a step off a kerb, does not bend the knees. */
const LANDING_SPEED = 4.5;
/** Progress that falls by this much belongs to a second move of the same kind. */
const RESTART_DROP = 0.5;
const LEAN_PER_ACCELERATION = 0.012;
const MAX_LEAN = 0.28;
const LEAN_RATE = 9;
/** The feet's distance from a wall that they run on, the furthest that they go to it, and the progress as they leave. */
const WALL = { gap: 0.08, reach: 0.6, leavesAt: 0.72 };
const MAX_STOOP = 0.75;
const AIM_RATE = 10;
/** Below this speed a jostled figure turns more slowly, down to this share of its rate. */
const JOSTLE = { speed: 5, leastShare: 0.1 };
const SLOPE_RATE = 6;
/** Spreads any number of phases evenly. */
const GOLDEN_RATIO = 0.618034;

/** Follows one body: which clip it plays, how far through, and where its figure stands. It knows no joints. */
export class Playhead {
  readonly position = vec3();
  /** The body's own feet in this frame. */
  readonly feet = vec3();
  heading = 0;
  pitch = 0;
  /** The sideways lean, into a turn or out from a wall. */
  roll = 0;
  /** How far the back bends forwards to aim a blow. */
  stoop = 0;
  groundSpeed = 0;
  /** The height gained for each metre of ground, over the last few steps. */
  slope = 0;
  readonly stride = new Stride();
  clip: Clip;
  phase = 0;
  /** How long the clip has played. */
  clipSeconds = 0;
  /** The action or the landing that plays over the clip. */
  overlay: Clip | undefined;
  overlayPhase = 0;
  /** Where the overlay was a frame ago, to catch the moments that it passes; -1 if it has just begun. */
  overlayPhaseBefore = 0;

  private readonly stairs = new StairSmoother();
  private readonly landing: Clip | undefined;
  private readonly stagger: number;
  private isNew = true;
  private entry = 0;
  private landingPhase = 1;
  private fallSpeed = 0;
  private lastBlend = 0;
  private lastProgress = 0;
  private progressPerTick = 0;
  /** How far the clip has the figure from the feet, and how far it had when the clip began. */
  private readonly warp = vec3();
  private readonly inheritedWarp = vec3();

  /** Playheads with different `serial` numbers are out of step. */
  constructor(
    private readonly chooser: ClipChooser,
    private readonly manner: Required<Manner>,
    serial: number,
  ) {
    this.stagger = wrapPhase(serial * GOLDEN_RATIO);
    this.landing = chooser.clips.get('land');
    this.clip = chooser.idle;
    this.phase = this.stagger;
  }

  /** `blend` runs from 0 at the body's `previous` to 1 at its `position`. */
  update(body: Readonly<Body>, blend: number, seconds: number, action?: Action): void {
    if (this.isNew) this.heading = body.heading;
    this.groundSpeed = length2d(body.velocity.x, body.velocity.z);
    lerp(this.feet, body.previous, body.position, blend);
    const clip = this.chooser.choose(body, this.clip, this.groundSpeed);
    const hasRestarted = clip.drive.by === 'progress' && body.progress < this.lastProgress - RESTART_DROP;
    const isEntering = clip !== this.clip || hasRestarted;
    if (isEntering) this.enter(clip, body);
    this.clipSeconds += seconds;
    this.advance(body, blend, seconds);
    this.turn(body, seconds);
    this.aim(body, seconds);
    this.place(body, seconds, isEntering && !this.isNew);
    this.playOverlay(body, seconds, action);
    this.lastBlend = blend;
    this.isNew = false;
  }

  get isInGait(): boolean {
    return this.clip.fromSpeed !== undefined;
  }

  /** A body that is busy with a move cannot also strike, or look about. */
  get isFree(): boolean {
    return this.isOnFoot || this.isInAir || this.clip.drive.by === 'time';
  }

  /** Legs that are running or jumping carry on under an overlay. */
  get overlayTakesLegs(): boolean {
    return this.overlay?.wholeBody === true || !(this.isInGait || this.isInAir);
  }

  /** Whether the clip began in the last update, which was `seconds` long. */
  hasJustEntered(seconds: number): boolean {
    return seconds > 0 && this.clipSeconds <= seconds;
  }

  private get isOnFoot(): boolean {
    return this.isInGait || this.clip === this.chooser.idle;
  }

  private get isInAir(): boolean {
    return this.clip.name === 'jump' || this.clip.name === 'fall';
  }

  private enter(clip: Clip, body: Readonly<Body>): void {
    // Strides share their phase, so the same foot stays in front.
    if (clip.drive.by !== 'stride' || this.clip.drive.by !== 'stride') this.phase = this.stagger;
    this.clip = clip;
    this.clipSeconds = 0;
    this.entry = clip.anchor ? entryPhase(clip.anchor, body.grip.y - body.previous.y) : 0;
    this.lastProgress = body.progress;
    this.progressPerTick = 0;
  }

  private advance(body: Readonly<Body>, blend: number, seconds: number): void {
    const { drive, anchor, seconds: length } = this.clip;
    switch (drive.by) {
      case 'time':
        this.phase = drive.once ? Math.min(1, this.clipSeconds / length) : wrapPhase(this.phase + seconds / length);
        break;
      case 'stride':
        this.phase = this.stride.advance(this, drive.metres ?? 1, seconds);
        break;
      case 'height':
        this.phase = wrapPhase(this.feet.y / drive.metres);
        break;
      case 'arc':
        this.phase = clamp((body.velocity.y - drive.from) / (drive.to - drive.from), 0, 1);
        break;
      case 'progress':
        this.phase = this.progressBetweenTicks(body, blend, seconds);
        if (anchor) this.phase = warpPhase(anchor, this.entry, this.phase);
    }
  }

  /** A body keeps no previous progress, so its pace is measured from frame to frame. */
  private progressBetweenTicks({ progress }: Readonly<Body>, blend: number, seconds: number): number {
    const ticks = Math.round(seconds / TICK + this.lastBlend - blend);
    if (ticks > 0) this.progressPerTick = (progress - this.lastProgress) / ticks;
    this.lastProgress = progress;
    return clamp(progress - (1 - blend) * this.progressPerTick, 0, 1);
  }

  /** A move or a blow must face its mark at once. */
  private get eagerness(): number {
    if (!this.manner.isJostled || !this.isOnFoot || this.overlay) return 1;
    return clamp((this.groundSpeed / JOSTLE.speed) ** 2, JOSTLE.leastShare, 1);
  }

  private turn(body: Readonly<Body>, seconds: number): void {
    if (seconds <= 0) return;
    const share = ease(0, 1, this.manner.turnRate * this.eagerness, seconds);
    const turn = turnBetween(this.heading, body.heading) * share;
    this.heading += turn;

    const { wallLean } = this.clip;
    const offWall = wallLean ? Math.sign(this.toWall(body)) * (1 - smoothstep(WALL.leavesAt, 1, body.progress)) : 0;
    const sideways = this.isInGait ? (turn / seconds) * this.groundSpeed : 0;
    const intoTurn = clamp(-sideways * LEAN_PER_ACCELERATION, -MAX_LEAN, MAX_LEAN);
    this.roll = ease(this.roll, wallLean ? wallLean * offWall : intoTurn, LEAN_RATE, seconds);
    // The added metre a second keeps a hovering flier level.
    if (this.manner.flies) this.pitch += (Math.atan2(-body.velocity.y, this.groundSpeed + 1) - this.pitch) * share;
  }

  /** How far the grip is to the side, along the figure's unmirrored X. */
  private toWall({ grip, position, heading }: Readonly<Body>): number {
    return (grip.x - position.x) * Math.cos(heading) - (grip.z - position.z) * Math.sin(heading);
  }

  private aim({ grip }: Readonly<Body>, seconds: number): void {
    const { aim } = this.clip;
    if (!aim && this.stoop === 0) return;
    const wanted = aim ? Math.atan2(this.feet.y + aim.y - grip.y, aim.z) : 0;
    this.stoop = ease(this.stoop, clamp(wanted, -MAX_STOOP, MAX_STOOP), AIM_RATE, seconds);
  }

  private place(body: Readonly<Body>, seconds: number, isEntering: boolean): void {
    const { position, feet, warp, inheritedWarp } = this;
    const { anchor, wallLean, fade } = this.clip;
    copy(position, feet);
    if (this.isInGait && !isEntering && !this.isNew) this.stairs.smooth(position, seconds);
    else this.stairs.reset(feet);
    const slope = this.groundSpeed > 0 ? clamp(this.stairs.climbSpeed / this.groundSpeed, -1, 1) : 0;
    this.slope = ease(this.slope, slope, SLOPE_RATE, seconds);
    if (anchor) warpRoot(position, anchor, this.phase, this.heading, body.grip);
    if (wallLean) {
      const metres = (clamp(Math.abs(this.toWall(body)) - WALL.gap, 0, WALL.reach) * this.roll) / wallLean;
      position.x += metres * Math.cos(body.heading);
      position.z -= metres * Math.sin(body.heading);
    }
    if (isEntering) {
      set(inheritedWarp, feet.x + warp.x - position.x, feet.y + warp.y - position.y, feet.z + warp.z - position.z);
    }
    if (this.clipSeconds < fade) {
      const left = 1 - smoothstep(0, fade, this.clipSeconds);
      position.x += inheritedWarp.x * left;
      position.y += inheritedWarp.y * left;
      position.z += inheritedWarp.z * left;
    }
    set(warp, position.x - feet.x, position.y - feet.y, position.z - feet.z);
  }

  private playOverlay(body: Readonly<Body>, seconds: number, action?: Action): void {
    const { isOnFoot, isInAir } = this;
    if (!isOnFoot) this.landingPhase = 1;
    else if (this.fallSpeed > LANDING_SPEED) this.landingPhase = 0;
    this.fallSpeed = isInAir ? -body.velocity.y : 0;
    if (this.landing) this.landingPhase = Math.min(1, this.landingPhase + seconds / this.landing.seconds);

    const acting = action && this.isFree ? this.chooser.clips.get(action.name) : undefined;
    const overlay = acting ?? (this.landingPhase < 1 ? this.landing : undefined);
    this.overlayPhaseBefore = overlay === this.overlay ? this.overlayPhase : -1;
    this.overlay = overlay;
    this.overlayPhase = action && acting ? clamp(action.progress, 0, 1) : this.landingPhase;
  }
}

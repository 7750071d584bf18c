import { clamp, copy, ease, length2d, lerp, set, smoothstep, TICK, vec3 } from 'hotfoot/math';
import type { Body } from '../../core/motor/body.ts';
import { ClipChooser } from './choose-clip.ts';
import type { Action, Clip } from './clip.ts';
import { KINDS, type Traits } from './kinds.ts';
import type { Model } from './model.ts';
import { entryPhase, warpPhase, warpRoot } from './root-warp.ts';
import { StairSmoother } from './stair-smoother.ts';

/** A softer touchdown, such as a step off a kerb, does not bend the knees. */
const LANDING_SPEED = 4.5;
/** Progress that falls by this much belongs to a second move of the same kind. */
const RESTART_DROP = 0.5;
const LEAN_PER_ACCELERATION = 0.012;
const MAX_LEAN = 0.28;
const LEAN_RATE = 9;
const MAX_STOOP = 0.75;
const AIM_RATE = 10;
/** Below this speed a jostled figure turns more slowly, down to this share of its rate. */
const JOSTLE = { speed: 5, leastShare: 0.1 };
const FULL_TURN = 2 * Math.PI;

/** Follows one body: which clip it plays, how far through, and where its figure stands. It knows no joints. */
export class Playhead {
  readonly position = vec3();
  heading = 0;
  pitch = 0;
  /** The sideways lean into a turn. */
  roll = 0;
  /** How far the back bends forwards to aim a blow. */
  stoop = 0;
  groundSpeed = 0;
  clip: Clip;
  phase = 0;
  /** The action or the landing that plays over the clip. */
  overlay: Clip | undefined;
  overlayPhase = 0;
  /** Where the overlay was a frame ago, to catch the moments that it passes. */
  overlayPhaseBefore = 0;

  private readonly traits: Traits;
  private readonly chooser: ClipChooser;
  private readonly landing: Clip | undefined;
  private readonly stairs = new StairSmoother();
  private isNew = true;
  private clipSeconds = 0;
  private entry = 0;
  private landingPhase = 1;
  private fallSpeed = 0;
  private lastShare = 0;
  private lastProgress = 0;
  private progressPerTick = 0;
  private readonly feet = vec3();
  /** How far the root warp has the figure from the feet, and how far it had when the clip began. */
  private readonly warp = vec3();
  private readonly inheritedWarp = vec3();

  /** `stagger`, from 0 to 1, keeps a crowd out of step. */
  constructor(
    private readonly model: Model,
    private readonly stagger: number = 0,
  ) {
    this.traits = KINDS[model.kind];
    this.chooser = new ClipChooser(model);
    this.landing = model.clips.get('land');
    this.clip = this.chooser.idle;
    this.phase = stagger;
  }

  update(body: Body, share: number, seconds: number, action?: Action): void {
    if (this.isNew) this.heading = body.heading;
    this.groundSpeed = length2d(body.velocity.x, body.velocity.z);
    lerp(this.feet, body.previous, body.position, share);
    const clip = this.chooser.choose(body, this);
    const hasRestarted = clip.drive.by === 'progress' && body.progress < this.lastProgress - RESTART_DROP;
    const isEntering = clip !== this.clip || hasRestarted;
    if (isEntering) this.enter(clip, body);
    this.clipSeconds += seconds;
    this.advance(body, share, seconds);
    this.turn(body, seconds);
    this.aim(body, seconds);
    this.place(body, seconds, isEntering && !this.isNew);
    this.playOverlay(body, seconds, action);
    this.lastShare = share;
    this.isNew = false;
  }

  /** Legs that are running or jumping carry on under an overlay. */
  get overlayTakesLegs(): boolean {
    const { by } = this.clip.drive;
    return this.overlay?.wholeBody === true || (by !== 'stride' && by !== 'arc');
  }

  /** Whether the clip began in the last update, which was `seconds` long. */
  hasJustEntered(seconds: number): boolean {
    return seconds > 0 && this.clipSeconds <= seconds;
  }

  private enter(clip: Clip, body: Body): void {
    // Gaits share their phase, so the same foot stays in front.
    if (clip.drive.by !== 'stride' || this.clip.drive.by !== 'stride') this.phase = this.stagger;
    this.clip = clip;
    this.clipSeconds = 0;
    this.entry = entryPhase(clip, body.grip.y - body.previous.y);
    this.lastProgress = body.progress;
    this.progressPerTick = 0;
  }

  private advance(body: Body, share: number, seconds: number): void {
    const { drive } = this.clip;
    switch (drive.by) {
      case 'time':
        this.phase = wrap(this.phase + seconds / this.clip.seconds);
        break;
      case 'stride':
        this.phase = wrap(this.phase + (this.groundSpeed * seconds) / drive.metres);
        break;
      case 'height':
        this.phase = wrap(this.feet.y / drive.metres);
        break;
      case 'arc':
        this.phase = clamp((body.velocity.y - drive.from) / (drive.to - drive.from), 0, 1);
        break;
      case 'progress':
        this.phase = warpPhase(this.clip, this.entry, this.progressBetweenTicks(body, share, seconds));
    }
  }

  /** A body keeps no previous progress, so its pace is measured from frame to frame. */
  private progressBetweenTicks({ progress }: Body, share: number, seconds: number): number {
    const ticks = Math.round(seconds / TICK + this.lastShare - share);
    if (ticks > 0) this.progressPerTick = (progress - this.lastProgress) / ticks;
    this.lastProgress = progress;
    return clamp(progress - (1 - share) * this.progressPerTick, 0, 1);
  }

  /** A move or a blow must face its mark at once. */
  private get eagerness(): number {
    if (!this.traits.isJostled || !this.isOnFoot || this.overlay) return 1;
    return clamp((this.groundSpeed / JOSTLE.speed) ** 2, JOSTLE.leastShare, 1);
  }

  private get isOnFoot(): boolean {
    return this.clip.drive.by === 'stride' || this.clip === this.chooser.idle;
  }

  private turn(body: Body, seconds: number): void {
    if (seconds <= 0) return;
    const share = ease(0, 1, this.traits.turnRate * this.eagerness, seconds);
    const gap = (wrap((body.heading - this.heading) / FULL_TURN + 0.5) - 0.5) * FULL_TURN;
    this.heading += gap * share;

    const sideways = this.clip.drive.by === 'stride' ? ((gap * share) / seconds) * this.groundSpeed : 0;
    const lean = clamp(-sideways * LEAN_PER_ACCELERATION, -MAX_LEAN, MAX_LEAN);
    this.roll = ease(this.roll, lean, LEAN_RATE, seconds);
    // The added metre a second keeps a hovering flier level.
    if (this.traits.flies) this.pitch += (Math.atan2(-body.velocity.y, this.groundSpeed + 1) - this.pitch) * share;
  }

  private aim({ grip }: Body, seconds: number): void {
    const { aim } = this.clip;
    if (!aim && this.stoop === 0) return;
    const wanted = aim ? Math.atan2(this.feet.y + aim.y - grip.y, aim.z) : 0;
    this.stoop = ease(this.stoop, clamp(wanted, -MAX_STOOP, MAX_STOOP), AIM_RATE, seconds);
  }

  private place(body: Body, seconds: number, isEntering: boolean): void {
    const { position, feet, warp, inheritedWarp } = this;
    copy(position, feet);
    if (this.clip.drive.by === 'stride' && !isEntering && !this.isNew) this.stairs.smooth(position, seconds);
    else this.stairs.reset(feet);
    warpRoot(position, this, body.grip);
    if (isEntering) {
      set(inheritedWarp, feet.x + warp.x - position.x, feet.y + warp.y - position.y, feet.z + warp.z - position.z);
    }
    if (this.clipSeconds < this.clip.fade) {
      const left = 1 - smoothstep(0, this.clip.fade, this.clipSeconds);
      position.x += inheritedWarp.x * left;
      position.y += inheritedWarp.y * left;
      position.z += inheritedWarp.z * left;
    }
    warp.x = position.x - feet.x;
    warp.y = position.y - feet.y;
    warp.z = position.z - feet.z;
  }

  private playOverlay(body: Body, seconds: number, action?: Action): void {
    const { by } = this.clip.drive;
    const { isOnFoot } = this;
    if (!isOnFoot) this.landingPhase = 1;
    else if (this.fallSpeed > LANDING_SPEED) this.landingPhase = 0;
    this.fallSpeed = by === 'arc' ? -body.velocity.y : 0;
    if (this.landing) this.landingPhase = Math.min(1, this.landingPhase + seconds / this.landing.seconds);

    // Hands that are busy with a move cannot also strike.
    const acting =
      action && (isOnFoot || by === 'arc' || by === 'time') ? this.model.clips.get(action.name) : undefined;
    const overlay = acting ?? (this.landingPhase < 1 ? this.landing : undefined);
    this.overlayPhaseBefore = overlay === this.overlay ? this.overlayPhase : -1;
    this.overlay = overlay;
    this.overlayPhase = action && acting ? clamp(action.progress, 0, 1) : this.landingPhase;
  }
}

function wrap(phase: number): number {
  return phase - Math.floor(phase);
}

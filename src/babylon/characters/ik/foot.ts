import { Quaternion, Vector3 } from '@babylonjs/core/Maths/math.vector.js';
import { smoothstep } from '../../../core/easing.ts';
import type { Body } from '../../../core/motor/body.ts';
import { clamp, length2d } from '../../../core/vec3.ts';
import type { Probe } from '../../../core/world/probe.ts';
import { type Footfall, wrapPhase } from '../clips/clip.ts';
import { footfallAt, nextFootfall } from '../clips/footfalls.ts';
import type { Playhead } from '../playback/playhead.ts';
import { type Armature, FULLEST_STRETCH } from '../rig/armature.ts';
import type { FigureSpace } from '../rig/figure-space.ts';
import type { Leg } from '../rig/rig.ts';
import { Foothold } from './foothold.ts';

/** A foot is held at most this share of the leg from where its clip has it. */
const MOST_OFFSET = 0.6;
/** A floor counts within this share of the leg, or these metres if that is more. */
const RANGE = { share: 0.7, metres: 0.5 };
/** A foot is well up, and no longer pulls the hips down, when it is lifted by this share of the leg. */
const LIFTED = 0.25;
/** A swinging foot passes at least this many metres above the ground. */
const CLEARANCE = 0.05;
/**
 * It rises and comes down on the spot, so that it never scuffs: for these seconds, or while the body covers these
 * metres if that is longer, but for no more than this share of its swing.
 */
const ON_THE_SPOT = { seconds: 0.02, metres: 0.07, share: 0.16 };
/** It takes this many times as long again to join its clip. */
const JOINING = 2;
/** On the way up, a low swing gains its height this much sooner, to clear the stairs between. */
const EARLY_RISE = 0.8;
/** In metres. */
const SWAY = 0.03;

const scratch = new Vector3();
const ahead = new Vector3();
const tilt = new Quaternion();

/** Where one foot goes. Call `settle` or `stride`, then `aim`, then `reach`. */
export class Foot {
  /** How far the foot's floor is above the figure's. */
  rise = 0;
  /** The same floor, in the world. */
  private floor = 0;
  private readonly normal = Vector3.Up();
  /** Where the clip has the ball of the foot: in figure space, and in the world. */
  private readonly ball = new Vector3();
  private readonly inWorld = new Vector3();
  /** Level, from there to where it is shown; and the part of that which lasts through a swing. */
  private readonly offset = new Vector3();
  private readonly drift = new Vector3();
  /** Where the ball is pinned or was last, and where it will be next. */
  private readonly pin = new Vector3();
  private readonly nextPin = new Vector3();
  /** Where the clip had a standing foot when it chose its foothold, and the way from the clip to that. */
  private readonly stoodAt = new Vector3();
  private readonly shift = new Vector3();
  private doing: 'settling' | 'planted' | 'swinging' = 'settling';
  private secondsSwung = 0;
  /** It is in the first half of its swing. */
  private isLeaving = false;
  private readonly range: number;
  private readonly foothold: Foothold;
  private readonly ankle = new Vector3();
  private readonly rotation = new Quaternion();
  /** How far the ankle's place is below the leg's reach. */
  private shortfall = 0;

  constructor(
    private readonly armature: Armature,
    private readonly space: FigureSpace,
    private readonly leg: Leg,
    private readonly ankleHeight: number,
    probe: Probe,
  ) {
    this.range = Math.max(RANGE.metres, RANGE.share * leg.length);
    this.foothold = new Foothold(probe, length2d(leg.ball.x, leg.ball.z), this.range);
  }

  /** Goes a share of the way to the ground under it, or else back to the clip. A `spread` below 1 draws it in. */
  settle(isStanding: boolean, spread: number, share: number): void {
    const { foothold, space, inWorld, offset } = this;
    this.read(1);
    Vector3.LerpToRef(space.origin, inWorld, spread, scratch).y = space.origin.y;
    const { x, z } = scratch;
    // A foot that only sways starts from the foothold that it has, or it might hop to and fro between two stairs.
    const isSwaying = this.doing === 'settling' && isStanding && Vector3.Distance(scratch, this.stoodAt) < SWAY;
    if (isSwaying) scratch.addInPlace(this.shift);
    else this.stoodAt.copyFrom(scratch);
    this.doing = 'settling';
    this.shift.setAll(0);
    if (isStanding) {
      foothold.find(scratch, this.direction());
      this.shift.set(foothold.point.x - x, 0, foothold.point.z - z);
    }
    const goal = isStanding ? foothold.point : scratch;
    offset.x += (goal.x - inWorld.x - offset.x) * share;
    offset.z += (goal.z - inWorld.z - offset.z) * share;
    this.tiltTo(isStanding ? foothold.normal : Vector3.UpReadOnly, share);
    this.setFloor(space.origin.y + this.rise + (goal.y - space.origin.y - this.rise) * share);
  }

  stride(footfalls: readonly Footfall[], playhead: Playhead, body: Readonly<Body>, seconds: number): void {
    const { pin, nextPin, inWorld, offset } = this;
    this.read(playhead.stride.scale);
    const { drift: platform } = body.surface;
    if (platform) {
      scratch.set(platform.x, platform.y, platform.z).scaleInPlace(seconds);
      pin.addInPlace(scratch);
      nextPin.addInPlace(scratch);
    }
    if (this.doing === 'settling') nextPin.copyFrom(pin.set(inWorld.x + offset.x, this.floor, inWorld.z + offset.z));
    if (footfallAt(footfalls, playhead.phase)) this.stay();
    else this.swing(nextFootfall(footfalls, playhead.phase), playhead, body, seconds);
  }

  /** Works out where the ankle goes, and returns how far the hips must sink for the leg to reach it. */
  aim(): number {
    const { armature, space, leg, ankle, rotation } = this;
    Quaternion.FromUnitVectorsToRef(Vector3.UpReadOnly, space.turnToFigure(this.normal, scratch), tilt);
    tilt.multiplyToRef(armature.rotations[leg.end], rotation);
    space.turnToFigure(this.offset, ankle).addInPlace(this.ball).addInPlaceFromFloats(0, this.rise, 0);
    ankle.subtractInPlace(leg.ball.applyRotationQuaternionToRef(rotation, scratch));

    const hip = armature.positions[leg.upper];
    const span = Math.max(FULLEST_STRETCH * leg.length, Vector3.Distance(hip, armature.positions[leg.end]));
    const across = Math.min(length2d(hip.x - ankle.x, hip.z - ankle.z), FULLEST_STRETCH * span);
    const needed = hip.y - ankle.y - Math.sqrt(span * span - across * across);
    this.shortfall = needed;
    if (needed <= 0 || this.doing === 'planted') return needed;
    return this.doing === 'swinging' && this.isLeaving ? 0 : needed * this.lowness;
  }

  /** `drop` is how far the hips did sink. */
  reach(drop: number): void {
    // A leg that is too short would drag its foot forwards into the next stair, so it lifts it instead.
    if (this.doing === 'swinging') this.ankle.y += Math.max(0, this.shortfall - drop);
    this.armature.reach(this.leg, this.ankle, this.rotation);
  }

  /** How far the clip has the ball of the foot off the floor. */
  private get lift(): number {
    return this.ball.y - this.leg.ball.y - this.ankleHeight;
  }

  /** 1 while the clip has the foot near the floor, and 0 once it is well up. */
  private get lowness(): number {
    return 1 - smoothstep(CLEARANCE, CLEARANCE + LIFTED * this.leg.length, this.lift);
  }

  private read(strideScale: number): void {
    this.armature.ballOf(this.leg, this.ball).z *= strideScale;
    this.space.toWorld(this.ball, this.inWorld);
  }

  /** The way that the foot points, in the world. */
  private direction(): Vector3 {
    const { ball, end } = this.leg;
    ahead.set(ball.x, 0, ball.z).applyRotationQuaternionInPlace(this.armature.rotations[end]);
    return Vector3.TransformNormalToRef(ahead, this.space.matrix, ahead);
  }

  private stay(): void {
    const { pin, foothold } = this;
    if (this.doing !== 'planted') {
      foothold.find(this.nextPin, this.direction());
      pin.copyFrom(foothold.point);
      this.normal.copyFrom(foothold.normal);
      this.doing = 'planted';
    }
    if (this.holdAt(pin, 1)) {
      // A sharp turn or a shove drags it.
      pin.set(this.inWorld.x + this.offset.x, pin.y, this.inWorld.z + this.offset.z);
      pin.y = foothold.floorAt(pin.x, pin.y, pin.z) ?? pin.y;
    }
    this.setFloor(pin.y);
    this.nextPin.copyFrom(pin);
  }

  /** Makes for the foothold where the next step will land, and clears whatever is on the way. */
  private swing(next: Footfall, playhead: Playhead, body: Readonly<Body>, seconds: number): void {
    const { foothold, space, offset, drift, inWorld } = this;
    const { phase, groundSpeed, stride } = playhead;
    if (this.doing !== 'swinging') {
      drift.copyFrom(offset);
      this.secondsSwung = -seconds / 2;
      this.doing = 'swinging';
    }
    this.secondsSwung += seconds;
    const secondsLeft = stride.metresOver(phase, wrapPhase(next.lands - phase)) / groundSpeed;
    const onTheSpot = Math.min(
      Math.max(ON_THE_SPOT.seconds, ON_THE_SPOT.metres / groundSpeed),
      ON_THE_SPOT.share * (this.secondsSwung + secondsLeft),
    );
    if (secondsLeft + seconds > onTheSpot) this.foresee(next, playhead, body, secondsLeft, seconds);

    const secondsFromGround = Math.max(0, Math.min(this.secondsSwung, secondsLeft));
    const held = 1 - smoothstep(onTheSpot, (1 + JOINING) * onTheSpot, secondsFromGround);
    this.isLeaving = this.secondsSwung < secondsLeft;
    const pin = this.isLeaving ? this.pin : this.nextPin;
    offset.copyFrom(drift);
    this.holdAt(pin, held);
    const free = this.floor;
    const height = free + (pin.y - free) * held;
    const under = foothold.floorAt(inWorld.x + offset.x, height, inWorld.z + offset.z) ?? Number.NEGATIVE_INFINITY;
    const lowest = under + CLEARANCE * Math.min(1, secondsFromGround / onTheSpot) - this.lift;
    this.rise = Math.max(height, lowest) - space.origin.y;
    this.floor = Math.max(free, under - Math.max(0, this.lift));
  }

  private foresee(
    next: Footfall,
    playhead: Playhead,
    body: Readonly<Body>,
    secondsLeft: number,
    seconds: number,
  ): void {
    const { foothold, space, drift, nextPin } = this;
    const { x, z } = body.velocity;
    const spot = space.toWorld(scratch.set(next.spot.x, 0, next.spot.z * playhead.stride.scale), scratch);
    spot.addInPlaceFromFloats(x * secondsLeft, playhead.slope * playhead.groundSpeed * secondsLeft, z * secondsLeft);
    foothold.find(spot, Vector3.TransformNormalToRef(next.direction, space.matrix, ahead));
    nextPin.copyFrom(foothold.point);

    const share = seconds / (seconds + secondsLeft);
    drift.x += (nextPin.x - spot.x - drift.x) * share;
    drift.z += (nextPin.z - spot.z - drift.z) * share;
    this.tiltTo(foothold.normal, share);
    const haste = nextPin.y > this.floor ? EARLY_RISE * this.lowness : 0;
    this.floor += (nextPin.y - this.floor) * Math.min(1, share * (1 + haste));
  }

  /** Moves the foot a share of the way to above a point. Returns whether that was too far. */
  private holdAt({ x, z }: Vector3, share: number): boolean {
    const { offset, inWorld } = this;
    offset.x += (x - inWorld.x - offset.x) * share;
    offset.z += (z - inWorld.z - offset.z) * share;
    const excess = offset.length() / (MOST_OFFSET * this.leg.length);
    if (excess > 1) offset.scaleInPlace(1 / excess);
    return excess > 1;
  }

  private tiltTo(normal: Vector3, share: number): void {
    Vector3.LerpToRef(this.normal, normal, share, this.normal).normalize();
  }

  private setFloor(height: number): void {
    const { origin } = this.space;
    this.rise = clamp(height - origin.y, -2 * this.range, 2 * this.range);
    this.floor = origin.y + this.rise;
  }
}

import { TICK } from '../time.ts';
import { clamp, clone, copy, distance, length2d, set, type Vec3, vec3 } from '../vec3.ts';
import { type Capsule, PLAIN_SURFACE, type Probe, type Surface } from '../world/probe.ts';
import { type Body, createBody } from './body.ts';
import { type BodyShapes, motorShapes, SKIN } from './body-shapes.ts';
import { advance, glide, pushOut } from './collide.ts';
import { Footing } from './footing.ts';
import type { MoveMotor } from './move-motor.ts';
import type { Profile } from './profile.ts';
import { Stance } from './stance.ts';

/** What a bake has shown of the ground. */
export interface KnownGround {
  /** If the feet are on a known plane with this normal, and nothing is near: sets them on it, and gives its surface. */
  standOn(feet: Vec3, normal: Vec3): Surface | undefined;
  /** Whether nothing moves or changes near the feet. */
  isStillAround(feet: Vec3): boolean;
}

/** A body that stands still where nothing moves makes sure of its footing once in this many ticks. */
const RESTING_TICKS = 6;
/** In metres a tick. */
const AT_REST = 1e-4;
/** Less than a step each tick, so that a fall cannot pass a floor unseen. */
const TERMINAL_SPEED = 22;
/** A body that presses down this fast and does not move is wedged. */
const WEDGED_SPEED = 4;
/** A stride that keeps less than this share of its speed has met something. */
const UNHINDERED = 0.95;
const AIR_CONTROL = 0.5;
const IDLE_SPEED = 0.3;
/** The turns, in radians, that a refused stride tries instead, so that a body follows an edge rather than stops. */
const SIDESTEPS = [0, 0.5, -0.5, 1, -1, 1.4, -1.4];

/** Moves a body by sweeps. Each of `run`, `hold` and `pull` is one tick. The player and the enemies share it. */
export class Motor implements MoveMotor {
  readonly body: Body;
  readonly shapes: BodyShapes;
  readonly stance: Stance;
  /** Refuses a stride that would leave the floor. */
  keepsToGround = false;
  /** Lets the motor skip its queries. Only for a world in which nothing moves that the bake does not know of. */
  knownGround: KnownGround | undefined;
  /** Its last stride needed no query. */
  isOnKnownGround = false;
  /** Seconds since it ran off an edge; infinite after a jump. */
  secondsOffGround = 0;
  /** Where the feet last had footing. */
  readonly takeoff: Vec3;
  private ticksToRest = 0;
  private readonly footing: Footing;
  private readonly start = vec3();
  private readonly offset = vec3();

  constructor(
    readonly probe: Probe,
    readonly profile: Profile,
    feet: Vec3,
  ) {
    this.body = createBody(feet);
    this.takeoff = clone(feet);
    this.shapes = motorShapes(profile);
    this.stance = new Stance(probe, this.shapes, this.body.position);
    this.footing = new Footing(probe, profile, this.shapes.foot, this.body);
  }

  get isSliding(): boolean {
    return this.stance.isLow;
  }

  /** Asks for the sliding stance, or for standing again. */
  set wantsLow(wantsLow: boolean) {
    this.stance.wantsLow = wantsLow;
  }

  /** On the ground, or wedged between faces too steep to stand on. */
  get hasFooting(): boolean {
    return this.secondsOffGround === 0;
  }

  private get shape(): Capsule {
    return this.stance.shape;
  }

  /** Puts the body somewhere else, at rest: for spawning, never for getting unstuck. */
  place(feet: Vec3): void {
    copy(this.body.position, feet);
    copy(this.body.previous, feet);
    copy(this.takeoff, feet);
    set(this.body.velocity, 0, 0, 0);
    this.body.grounded = true;
    this.body.state = 'idle';
    this.body.surface = PLAIN_SURFACE;
    this.footing.reset();
    this.ticksToRest = 0;
    this.secondsOffGround = 0;
    this.stance.reset();
  }

  /** Speeds up towards a velocity, less what the surface takes. `agility` multiplies the acceleration. */
  run(velocityX: number, velocityZ: number, agility = 1): void {
    const { body } = this;
    const { velocity } = body;
    const share = body.grounded ? body.surface.speed : 1;
    const changeX = velocityX * share - velocity.x;
    const changeZ = velocityZ * share - velocity.z;
    const most = this.profile.acceleration * agility * (body.grounded ? 1 : AIR_CONTROL) * TICK;
    const scale = Math.min(1, most / (length2d(changeX, changeZ) || 1));
    velocity.x += changeX * scale;
    velocity.z += changeZ * scale;

    copy(body.previous, body.position);
    this.stance.tick();
    this.isOnKnownGround = body.grounded && (this.strideOnKnownGround() || this.rest());
    if (!this.isOnKnownGround) this.moveByQueries();
    if (this.hasFooting) copy(this.takeoff, body.position);
    this.describeMotion();
  }

  /** Stays where it is, in a state of the caller's, such as digging. */
  hold(state: string): void {
    this.run(0, 0);
    if (this.body.grounded) this.body.state = state;
  }

  /** Leaves the ground upwards. */
  launch(upwardSpeed: number): void {
    this.body.velocity.y = upwardSpeed;
    this.body.grounded = false;
    this.secondsOffGround = Number.POSITIVE_INFINITY;
  }

  /** Hauls the body to a point close by, free of gravity but not of collision. Says whether it got there. */
  pull(to: Vec3, state: string): boolean {
    const { body, offset } = this;
    const { position, previous } = body;
    copy(previous, position);
    this.stance.tick();
    set(offset, to.x - position.x, to.y - position.y, to.z - position.z);
    if (advance(this.probe, this.shape, position, offset)) {
      advance(this.probe, this.shape, position, set(offset, 0, to.y - position.y, 0));
      glide(this.probe, this.shape, position, to.x - position.x, to.z - position.z);
    }
    set(
      body.velocity,
      (position.x - previous.x) / TICK,
      (position.y - previous.y) / TICK,
      (position.z - previous.z) / TICK,
    );
    body.grounded = false;
    body.state = state;
    this.secondsOffGround = Number.POSITIVE_INFINITY;
    return distance(position, to) < distance(previous, to) / 2 + SKIN;
  }

  /** Ends a `pull`: the body stands if there is a floor under it, and otherwise falls. */
  release(): void {
    this.body.velocity.y = 0;
    this.land();
  }

  private moveByQueries(): void {
    const { body } = this;
    if (body.grounded) this.moveOnGround();
    else this.moveInAir();
    this.ticksToRest = body.grounded && distance(body.position, body.previous) < AT_REST ? RESTING_TICKS : 0;
  }

  private rest(): boolean {
    const { position, velocity } = this.body;
    if (this.ticksToRest === 0 || velocity.x !== 0 || velocity.z !== 0) return false;
    this.ticksToRest--;
    return this.knownGround?.isStillAround(position) === true;
  }

  private moveOnGround(): void {
    const { position, velocity } = this.body;
    pushOut(this.probe, this.shape, position);
    copy(this.start, position);
    const wishedSpeed = length2d(velocity.x, velocity.z);
    if (!this.strideOrSidestep()) this.stay();
    velocity.x = (position.x - this.start.x) / TICK;
    velocity.z = (position.z - this.start.z) / TICK;
    const isHindered = length2d(velocity.x, velocity.z) < wishedSpeed * UNHINDERED;
    if (isHindered && this.body.grounded) this.footing.stepUpByFoot(this.shape);
  }

  private strideOnKnownGround(): boolean {
    if (!this.knownGround) return false;
    const { body } = this;
    const { position, velocity } = body;
    const { normal } = this.footing;
    const x = velocity.x * TICK;
    const z = velocity.z * TICK;
    const rise = normal.y > 0 ? -(normal.x * x + normal.z * z) / normal.y : 0;
    const surface = this.knownGround.standOn(
      set(this.offset, position.x + x, position.y + rise, position.z + z),
      normal,
    );
    if (!surface) return false;
    copy(position, this.offset);
    body.surface = surface;
    this.footing.reset();
    return true;
  }

  private strideOrSidestep(): boolean {
    const { position, velocity } = this.body;
    for (let i = 0; i < SIDESTEPS.length; i++) {
      const cos = Math.cos(SIDESTEPS[i]);
      const sin = Math.sin(SIDESTEPS[i]);
      const x = (velocity.x * cos - velocity.z * sin) * cos * TICK;
      const z = (velocity.x * sin + velocity.z * cos) * cos * TICK;
      glide(this.probe, this.shape, position, x, z);
      const footing = this.footing.take(this.shape);
      if (footing === 'firm') return true;
      if (footing === 'none' && !this.keepsToGround) {
        this.leaveGround();
        return true;
      }
      copy(position, this.start);
    }
    return false;
  }

  /** Every stride was refused. The floor may even be gone. */
  private stay(): void {
    const { position, previous } = this.body;
    if (this.footing.take(this.shape) !== 'none') return;
    // One that keeps to the ground is not shoved over an edge either.
    if (this.keepsToGround) copy(position, copy(this.start, previous));
    if (!this.keepsToGround || this.footing.take(this.shape) === 'none') this.leaveGround();
  }

  private leaveGround(): void {
    this.body.grounded = false;
    this.secondsOffGround = TICK;
  }

  private moveInAir(): void {
    const { position, velocity } = this.body;
    const upwardSpeed = Math.max(-TERMINAL_SPEED, velocity.y - this.profile.gravity * TICK);
    // The mean of the two speeds keeps the body on the exact parabola that the bake proved.
    const rise = ((velocity.y + upwardSpeed) / 2) * TICK;
    velocity.y = upwardSpeed;
    this.secondsOffGround += TICK;
    pushOut(this.probe, this.shape, position);
    copy(this.start, position);
    if (advance(this.probe, this.shape, position, set(this.offset, velocity.x * TICK, rise, velocity.z * TICK))) {
      copy(position, this.start);
      glide(this.probe, this.shape, position, velocity.x * TICK, velocity.z * TICK);
      velocity.x = (position.x - this.start.x) / TICK;
      velocity.z = (position.z - this.start.z) / TICK;
      this.riseOrSlip(rise);
    }
    if (velocity.y <= 0) this.land();
  }

  /** The vertical part of a tick in the air that met something: a ceiling ends a jump, a steep face sheds the body. */
  private riseOrSlip(rise: number): void {
    const { body, offset } = this;
    const heightBefore = body.position.y;
    const hit = advance(this.probe, this.shape, body.position, set(offset, 0, rise, 0));
    if (!hit) return;
    const { x, y, z } = hit.normal;
    const left = rise * (1 - hit.fraction);
    const into = left * y - SKIN * SKIN;
    advance(this.probe, this.shape, body.position, set(offset, -x * into, left - y * into, -z * into));
    if (Math.abs(body.position.y - heightBefore) > Math.abs(rise) / 10) return;
    body.velocity.y = clamp(body.velocity.y, -WEDGED_SPEED, 0);
    // A body wedged between steep faces has no floor, but must be able to jump out.
    if (body.velocity.y === -WEDGED_SPEED) this.secondsOffGround = 0;
  }

  private land(): void {
    const { body } = this;
    if (!this.footing.touchDown(this.shape)) return;
    body.grounded = true;
    body.velocity.y = 0;
    this.secondsOffGround = 0;
    copy(this.takeoff, body.position);
  }

  private describeMotion(): void {
    const { body } = this;
    const { velocity } = body;
    const isMoving = length2d(velocity.x, velocity.z) > IDLE_SPEED;
    if (isMoving) body.heading = Math.atan2(velocity.x, velocity.z);
    if (this.isSliding) body.state = 'slide';
    else if (body.grounded) body.state = isMoving ? 'run' : 'idle';
    else body.state = velocity.y > 0 ? 'jump' : 'fall';
  }
}

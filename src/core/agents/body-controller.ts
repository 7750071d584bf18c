import type { Body } from '../motor/body.ts';
import type { Motor } from '../motor/motor.ts';
import { TICK } from '../time.ts';
import { clone, copy, distance, length2d, lerp, set, type Vec3, vec3 } from '../vec3.ts';

/** A pushed body has control again once it is on the ground and this slow, in m/s. */
const RECOVERY_SPEED = 0.5;

/** What agents and players share: a motor, and all that the world does to a body whoever steers it. */
export abstract class BodyController {
  readonly body: Body;
  /** While false it is out of the simulation: it does not move, and the others ignore it. */
  isEnabled = true;
  /** It has left the level, and stays as it is until a teleport. */
  isLost = false;
  /** The share of its run speed that the areas around its feet leave it. */
  areaSpeed = 1;
  /** The points of damage that it took in the last tick. */
  damage = 0;
  private isThrown = false;
  /** Where it is being pressed to, out of a solid that has appeared round it. */
  private exit: Vec3 | undefined;

  constructor(readonly motor: Motor) {
    this.body = motor.body;
  }

  /** The name of the move under way. */
  abstract get moveName(): string | undefined;

  get isActive(): boolean {
    return this.isEnabled && !this.isLost;
  }

  /** For spawning, or for a game's own teleporters. An agent never does this to get unstuck. */
  teleport(feet: Vec3): void {
    this.interrupt();
    this.isLost = false;
    this.isThrown = false;
    this.exit = undefined;
    this.motor.place(feet);
  }

  /** Stops it where it is, until a teleport. */
  lose(): void {
    this.interrupt();
    this.isLost = true;
    set(this.body.velocity, 0, 0, 0);
  }

  /** Breaks off whatever it is doing, and throws it at this velocity. */
  push({ x, y, z }: Vec3): void {
    this.interrupt();
    this.isThrown = true;
    this.motor.wantsLow = false;
    this.motor.keepsToGround = false;
    set(this.body.velocity, x, 0, z);
    if (y > 0 || !this.body.grounded) this.motor.launch(y);
  }

  /** Presses it out of the solid that it is in, at a run. No sweep could, since each would start inside. */
  pressOut(exit: Vec3): void {
    this.interrupt();
    this.exit = exit;
  }

  /** Ends the move under way, and forgets any plan that counted on where the body was. */
  abstract interrupt(): void;

  /** Moves a body that is not its own master just now. Says whether that used this tick. */
  protected continueForced(): boolean {
    return this.continuePressOut() || this.continueThrow();
  }

  private continuePressOut(): boolean {
    const { exit, body, motor } = this;
    if (!exit) return false;
    const before = clone(body.position);
    const share = Math.min(1, (motor.profile.runSpeed * TICK) / (distance(before, exit) || TICK));
    motor.place(lerp(vec3(), before, exit, share));
    copy(body.previous, before);
    if (share === 1) this.exit = undefined;
    return true;
  }

  /** A thrown body flies, and then skids to a halt. */
  private continueThrow(): boolean {
    const { motor } = this;
    const { velocity, grounded } = this.body;
    this.isThrown &&= !motor.hasFooting || (grounded && length2d(velocity.x, velocity.z) > RECOVERY_SPEED);
    if (!this.isThrown) return false;
    if (grounded) motor.run(0, 0);
    else motor.run(velocity.x, velocity.z);
    return true;
  }
}

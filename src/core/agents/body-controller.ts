import type { Body } from '../motor/body.ts';
import type { Motor } from '../motor/motor.ts';
import { length2d, set, type Vec3 } from '../vec3.ts';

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

  /** Ends the move under way, and forgets any plan that counted on where the body was. */
  abstract interrupt(): void;

  /** Lets a thrown body fly, and then skid to a halt. Says whether that used this tick. */
  protected continueThrow(): boolean {
    const { motor } = this;
    const { velocity, grounded } = this.body;
    this.isThrown &&= !motor.hasFooting || (grounded && length2d(velocity.x, velocity.z) > RECOVERY_SPEED);
    if (!this.isThrown) return false;
    if (grounded) motor.run(0, 0);
    else motor.run(velocity.x, velocity.z);
    return true;
  }
}

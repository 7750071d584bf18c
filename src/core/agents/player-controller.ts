import type { Intent, MoveRun } from '../moves/move.ts';
import { MOVES } from '../moves/registry.ts';
import { TICKS_PER_SECOND } from '../time.ts';
import { length2d, set, vec3 } from '../vec3.ts';
import { BodyController } from './body-controller.ts';

export interface Controls {
  /** The way to run, in the world. A length of 1 or more is full speed. */
  readonly move: { readonly x: number; readonly z: number };
  /** True on the tick on which the key goes down. */
  readonly jump: boolean;
  readonly slide: boolean;
}

/** A key that is pressed a little early still counts. */
const BUFFER_TICKS = 0.15 * TICKS_PER_SECOND;

/** Drives a motor from a player's controls, through the same moves that the agents perform. */
export class PlayerController extends BodyController {
  moveName: string | undefined;
  private readonly intent: Intent = { direction: vec3(), jump: false, slide: false };
  private readonly ticksSincePressed = { jump: Infinity, slide: Infinity };
  private moveRun: MoveRun | undefined;

  protected interrupt(): void {
    this.moveName = undefined;
    this.moveRun = undefined;
    this.intent.jump = false;
    this.intent.slide = false;
  }

  tick(controls: Controls): void {
    const { motor, intent } = this;
    this.readControls(controls);
    if (!this.isActive || this.continueThrow() || this.continueMove()) return;
    for (const move of MOVES) {
      this.moveRun = move.attempt?.(motor, intent);
      this.moveName = move.name;
      if (this.continueMove()) return;
    }
    this.moveName = undefined;
    const speed = motor.profile.runSpeed * this.areaSpeed;
    motor.run(intent.direction.x * speed, intent.direction.z * speed);
  }

  private readControls(controls: Controls): void {
    const { intent, ticksSincePressed } = this;
    const { x, z } = controls.move;
    const scale = 1 / Math.max(1, length2d(x, z));
    set(intent.direction, x * scale, 0, z * scale);
    for (const key of ['jump', 'slide'] as const) {
      ticksSincePressed[key] = controls[key] ? 0 : ticksSincePressed[key] + 1;
      intent[key] = controls[key] || (intent[key] && ticksSincePressed[key] <= BUFFER_TICKS);
    }
  }

  private continueMove(): boolean {
    if (this.moveRun?.next().done) this.moveRun = undefined;
    return this.moveRun !== undefined;
  }
}

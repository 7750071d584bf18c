import type { Motor } from '../motor/motor.ts';
import { launchSpeed } from '../motor/profile.ts';
import type { Move, MoveRun } from '../moves/move.ts';
import { secondsToDescend } from '../moves/parts/arc.ts';
import { MOVES } from '../moves/registry.ts';
import { TICKS_PER_SECOND } from '../time.ts';
import { length2d, set, vec3 } from '../vec3.ts';
import { BodyController } from './body-controller.ts';

export interface Controls {
  /** The way to run, in the world. A length of 1 or more is full speed. */
  readonly move: { readonly x: number; readonly z: number };
  /** True while the key is down. */
  readonly jump: boolean;
  readonly slide: boolean;
}

/** A key that is pressed a little early still counts. */
const BUFFER_TICKS = 0.15 * TICKS_PER_SECOND;
/** A player who has just run off an edge can still jump. */
const COYOTE_SECONDS = 0.12;
/** Letting go of the key leaves a jump at most this share of its launch speed. */
const RELEASED_SPEED = 0.5;

/** Drives a motor from a player's controls, through the same moves that the agents perform. */
export class PlayerController extends BodyController {
  moveName: string | undefined;
  private readonly intent = { direction: vec3(), jump: false, slide: false, holdsJump: false, holdsSlide: false };
  private readonly ticksSincePressed = { jump: Infinity, slide: Infinity };
  private moveRun: MoveRun | undefined;
  /** The share of run speed that the jump under way allows; undefined outside a jump of the player's own. */
  private jumpPace: number | undefined;

  /** Where a key could start several moves, the earlier one wins. */
  constructor(
    motor: Motor,
    private readonly moves: readonly Move[] = MOVES,
  ) {
    super(motor);
  }

  interrupt(): void {
    this.moveRun?.return(false);
    this.moveName = undefined;
    this.moveRun = undefined;
    this.jumpPace = undefined;
    this.intent.jump = false;
    this.intent.slide = false;
  }

  tick(controls: Controls): void {
    const { motor, intent } = this;
    this.readControls(controls);
    if (!this.isActive || this.continueForced() || this.continueMove()) return;
    for (const move of this.moves) {
      this.moveRun = move.attempt?.(motor, intent);
      this.moveName = move.name;
      if (this.continueMove()) return;
    }
    this.moveName = undefined;
    this.steerJump();
    const speed = motor.profile.runSpeed * this.areaSpeed * (this.jumpPace ?? 1);
    motor.run(intent.direction.x * speed, intent.direction.z * speed);
  }

  private readControls({ move: { x, z }, jump, slide }: Controls): void {
    const { intent } = this;
    const scale = 1 / Math.max(1, length2d(x, z));
    set(intent.direction, x * scale, 0, z * scale);
    this.bufferPress('jump', jump && !intent.holdsJump);
    this.bufferPress('slide', slide && !intent.holdsSlide);
    intent.holdsJump = jump;
    intent.holdsSlide = slide;
  }

  private bufferPress(key: 'jump' | 'slide', isPressed: boolean): void {
    const { intent, ticksSincePressed } = this;
    ticksSincePressed[key] = isPressed ? 0 : ticksSincePressed[key] + 1;
    intent[key] = isPressed || (intent[key] && ticksSincePressed[key] <= BUFFER_TICKS);
  }

  /** A press that no move has taken is a jump, which lasts while the key is held. */
  private steerJump(): void {
    const { motor, intent } = this;
    const { body, profile } = motor;
    if (motor.hasFooting) this.jumpPace = undefined;
    if (intent.jump && profile.jumpHeight > 0 && !motor.isSliding && motor.secondsOffGround <= COYOTE_SECONDS) {
      intent.jump = false;
      // A late jump is a little slower, so that it ends where one from the edge would, and agents can follow.
      this.jumpPace = Math.max(0, 1 - motor.secondsOffGround / secondsToDescend(profile, launchSpeed(profile), 0));
      motor.launch(launchSpeed(profile));
    } else if (this.jumpPace !== undefined && !intent.holdsJump) {
      body.velocity.y = Math.min(body.velocity.y, launchSpeed(profile) * RELEASED_SPEED);
    }
  }

  private continueMove(): boolean {
    if (this.moveRun?.next().done) this.moveRun = undefined;
    if (this.moveRun) this.jumpPace = undefined;
    return this.moveRun !== undefined;
  }
}

import type { Motor } from '../motor/motor.ts';
import type { Step } from '../moves/move.ts';
import { along, copy, directionAcross, distanceAcross } from '../vec3.ts';
import type { Navigator } from './navigator.ts';
import type { Steering } from './steering.ts';

/** In radii: how far an agent stands back from the start of a move, for those who are coming the other way. */
const STAND_BACK = 4;

/** One agent's waiting at moves that take turns, such as a ladder. */
export class Turns {
  /** The step that it stands back from. Its route no longer offers that step from so far off. */
  private awaited: Step | undefined;

  get isMakingWay(): boolean {
    return this.awaited !== undefined;
  }

  reset(): void {
    this.awaited = undefined;
  }

  /** Says whether the steering's move may start. If the agent has to make way, steers it clear instead. */
  check(navigator: Navigator, motor: Motor, steering: Steering): boolean {
    const step = steering.move ?? this.awaited;
    if (!step) return false;
    const turn = navigator.moveNamed(step.move)?.turnOf?.(motor, step) ?? 'go';
    this.awaited = turn === 'make-way' ? step : undefined;
    if (!this.awaited) return turn === 'go';
    const { position } = motor.body;
    steering.move = undefined;
    steering.mode = distanceAcross(position, step.from) < STAND_BACK * motor.profile.radius ? 'run' : 'stand';
    copy(steering.aim, along(position, directionAcross(step.to, position), 1));
    return false;
  }
}

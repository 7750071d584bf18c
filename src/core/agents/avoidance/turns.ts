import type { Step } from '../../moves/move.ts';
import { along, copy, directionAcross, distanceAcross } from '../../vec3.ts';
import type { Navigator } from '../navigator/navigator.ts';
import type { Avoidance, Neighbour } from './avoidance.ts';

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
  check(agent: Neighbour, navigator: Navigator, avoidance: Avoidance): boolean {
    const { motor, steering } = agent;
    const step = steering.move ?? this.awaited;
    if (!step) return false;
    const turn = navigator.moveNamed(step.move)?.turnOf?.(motor, step);
    this.awaited = turn === 'make-way' ? step : undefined;
    if (!this.awaited) return turn === undefined || (turn === 'go' && !avoidance.isBehindInLine(agent, step));
    const { position } = motor.body;
    steering.move = undefined;
    // It is at the head of the queue, though it stands farther off than those who are still coming.
    steering.secondsLeft = 0;
    steering.mode = distanceAcross(position, step.from) < STAND_BACK * motor.profile.radius ? 'run' : 'stand';
    copy(steering.aim, along(position, directionAcross(step.to, position), 1));
    return false;
  }
}

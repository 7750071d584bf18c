import type { Step } from '../moves/move.ts';
import { TICK } from '../time.ts';
import { type Vec3, vec3 } from '../vec3.ts';

/** An agent that has stopped sets off again only when the target is this much farther, so that it does not twitch. */
export const RESTART_DISTANCE = 0.25;

/** What an agent is to do in this tick, before it gives way to others. */
export class Steering {
  /** Run through `aim`, come to a stop at it, or stand. */
  mode: 'run' | 'stop-at' | 'stand' = 'stand';
  readonly aim: Vec3 = vec3();
  /** In m/s: it has a corner or its end to brake for. */
  topSpeed = Infinity;
  /** There is little room, so the body must hold its line. */
  isTight = false;
  /** A move to start from here, instead of running. */
  move: Step | undefined;
  /** About how many seconds are left to the target. In a queue, the agent with fewer goes first. */
  secondsLeft = Infinity;
  /** The way ends short of the target. */
  isCutOff = false;
  /** What it would mean to stand still here. Undefined anywhere but at the end. */
  ending: 'arrived' | 'unreachable' | undefined;

  reset(): void {
    this.mode = 'stand';
    this.topSpeed = Infinity;
    this.isTight = false;
    this.move = undefined;
    this.secondsLeft = Infinity;
    this.isCutOff = false;
    this.ending = undefined;
  }
}

/** The speed from which a body is down to `endSpeed` after `metres`. It brakes at half its acceleration, to be sure. */
export function speedToBrake(acceleration: number, metres: number, endSpeed = 0): number {
  return Math.sqrt(endSpeed ** 2 + acceleration * Math.max(0, metres + TICK));
}

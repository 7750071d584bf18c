/** Moves a value towards a goal, by the same amount in a second at any frame rate. `rate` is per second. */
export function ease(value: number, goal: number, rate: number, seconds: number): number {
  return goal + (value - goal) * Math.exp(-rate * seconds);
}

/** The turn from one heading to another, the short way round. */
export function turnBetween(from: number, to: number): number {
  return Math.atan2(Math.sin(to - from), Math.cos(to - from));
}

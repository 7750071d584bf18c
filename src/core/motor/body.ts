import { clone, type Vec3, vec3 } from '../vec3.ts';
import { PLAIN_SURFACE, type Surface } from '../world/probe.ts';

/** Where a character is and what it is doing: all that a view needs to draw it. */
export interface Body {
  /** The feet. */
  readonly position: Vec3;
  /** The feet one tick ago, to draw between ticks. */
  readonly previous: Vec3;
  readonly velocity: Vec3;
  /** Radians about Y: the body faces (sin, 0, cos). */
  heading: number;
  /** `idle`, `run`, `jump` (rising), `fall` (descending), or the state of a move such as `climb` or `slide`. */
  state: string;
  grounded: boolean;
  /** What it last stood on. */
  surface: Surface;
  /** How much of a climb, slide or other timed move is done, from 0 to 1. */
  progress: number;
  /** What the hands hold or strike during a move, such as the edge of a ledge. */
  readonly grip: Vec3;
}

export function createBody(feet: Vec3): Body {
  return {
    position: clone(feet),
    previous: clone(feet),
    velocity: vec3(),
    heading: 0,
    state: 'idle',
    grounded: true,
    surface: PLAIN_SURFACE,
    progress: 0,
    grip: vec3(),
  };
}

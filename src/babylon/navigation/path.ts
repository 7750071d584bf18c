import type { Vector3 } from '@babylonjs/core/Maths/math.vector.js';
import type { Course } from '../../core/agents/navigator/course.ts';
import type { Navigator } from '../../core/agents/navigator/navigator.ts';
import { NONE } from '../../core/graph/graph-fields.ts';
import { DIG } from '../../core/moves/dig.ts';
import { RUN, type Step } from '../../core/moves/move.ts';
import { linkOf, stepOf } from '../../core/search/routes/place-space.ts';
import { clone, distanceAcross } from '../../core/vec3.ts';
import { checkPoint, toVector3 } from './arguments.ts';
import type { QueryOptions } from './options.ts';

export interface PathStep {
  /** `run`, `jump`, `climb`, `fall`, `slide`, or the name of another move. */
  move: string;
  from: Vector3;
  to: Vector3;
  /** For a `dig`: the middles of the blocks that it breaks, in the world. */
  breaks?: Vector3[];
}

export interface Path {
  /**
   * If it is `unreachable` or `out-of-budget`, the path leads to the nearest place to the target that was found.
   * If it is `off-grid` (an end is not on ground) or `cancelled`, the path is empty.
   */
  status: 'found' | 'unreachable' | 'out-of-budget' | 'off-grid' | 'cancelled';
  steps: PathStep[];
  /** The line that the feet follow, arcs included, as `CreateLines` takes it. */
  points: Vector3[];
  /** In metres, along `points`. */
  length: number;
  /** About how long it takes at full pace. */
  seconds: number;
}

export interface PathOptions extends QueryOptions {
  /** The most standing places to expand. There is no limit by default. */
  budget?: number;
  /** Aborting it gives a `cancelled` path. */
  signal?: AbortSignal;
}

/** @internal */
export function toPath({ status, steps, points, length, seconds }: Course): Path {
  return { status, steps: steps.map(toPathStep), points: points.map(toVector3), length, seconds };
}

/** A constructor that returns another object makes its subclasses put their fields on that. */
class Extending {
  constructor(target: object) {
    // biome-ignore lint/correctness/noConstructorReturn: that is its purpose.
    return target;
  }
}

/** Keeps the planner's step on a user's, unseen, and leaves that a plain object. A WeakMap is far slower. */
class Planned extends Extending {
  readonly #planned: Step;

  constructor(step: PathStep, planned: Step) {
    super(step);
    this.#planned = planned;
  }

  static of(step: object): Step | undefined {
    return #planned in step ? step.#planned : undefined;
  }
}

/** @internal */
export function toPathStep(planned: Step): PathStep {
  const step: PathStep = { move: planned.move, from: toVector3(planned.from), to: toVector3(planned.to) };
  if (planned.move === DIG) step.breaks = planned.via.map(toVector3);
  new Planned(step, planned);
  return step;
}

/** @internal The step as the planner made it, with its trajectory and its turn; none for a step of the user's own. */
export function plannedStepOf(step: PathStep): Step | undefined {
  return Planned.of(step);
}

/** How many metres before a corner of a given path the turn begins. Nothing says how much room there is. */
const TURN = 0.15;

/** @internal The steps of a path that a user hands back. A move that the level does not have is refused. */
export function stepsOf({ graph, profile }: Navigator, path: Pick<Path, 'steps'>): Step[] {
  if (!Array.isArray(path?.steps)) throw new TypeError('path must have a list of steps.');
  return path.steps.map(({ move, from, to }, index): Step => {
    const ends = {
      from: clone(checkPoint(`steps[${index}].from`, from)),
      to: clone(checkPoint(`steps[${index}].to`, to)),
    };
    const step: Step = { move, ...ends, via: [], cost: distanceAcross(from, to) / profile.runSpeed, turn: TURN };
    if (move === RUN) return step;
    const dig = move === DIG && profile.digRate > 0 ? plannedStepOf(path.steps[index]) : undefined;
    if (dig) return dig;
    const link = linkOf(graph, step);
    if (link === NONE) throw new RangeError(`steps[${index}] is a ${move} that the level does not have there.`);
    return stepOf(graph, link);
  });
}

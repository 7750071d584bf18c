import type { Task } from '../../task.ts';
import type { Bounds } from '../../vec3.ts';
import type { Probe } from '../../world/probe.ts';

/** A probe on the solids of one job, as they were when it began. */
export interface JobProbe extends Probe {
  dispose(): void;
}

/**
 * Where the jobs of a bake are done. Each sees only the solids that reach into its bounds, rebuilt from plain data and
 * in a fixed order, so its result is the same to the bit in any thread.
 */
export interface JobRunner<Job, Result> {
  /** Whether workers are running, or can be started. */
  readonly hasWorkers: boolean;
  /** Whether any of them has started and can take jobs, be it busy or not. */
  readonly isReady: boolean;
  /** How many more jobs they would take now. */
  readonly room: number;
  /** Starts workers for about this many jobs, if there are cores to spare. */
  expect(jobCount: number): void;
  /** Turns the solids there into plain data, with pauses. `post` and `probeFor` do at once what is left of that. */
  prepare?(bounds: Bounds): Task<void>;
  /** `onDone` is called later, with no result if the worker failed. False if a solid there cannot be posted. */
  post(job: Job, bounds: Bounds, onDone: (result: Result | undefined) => void): boolean;
  /** For doing a job in this thread. */
  probeFor(bounds: Bounds): JobProbe;
}

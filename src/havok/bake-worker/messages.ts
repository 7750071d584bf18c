import type { Job, JobResult } from '../../core/bake/jobs/job.ts';
import type { Shape, Solid } from '../../core/world/solid.ts';

/** A number stands for a shape that the worker keeps. */
export interface PostedSolid extends Omit<Solid, 'shape'> {
  readonly shape: Shape | number;
}

export type Order =
  | { kind: 'start'; module: WebAssembly.Module }
  | { kind: 'keep'; id: number; shape: Shape }
  | { kind: 'free'; id: number }
  | { kind: 'job'; job: Job; solids: PostedSolid[] };

/** Jobs are answered in the order in which they came. */
export type Reply =
  { kind: 'ready'; signature: string } | { kind: 'result'; result: JobResult } | { kind: 'failure'; message: string };

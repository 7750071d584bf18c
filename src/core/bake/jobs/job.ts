import type { Task } from '../../task.ts';
import type { Probe } from '../../world/probe.ts';
import type { BakedMove } from '../bake-context.ts';
import { type GroundJob, type GroundResult, runGroundJob } from './ground-job.ts';
import { type LinksJob, type LinksResult, runLinksJob } from './links-job.ts';

/** A part of a bake, as plain data. */
export type Job = GroundJob | LinksJob;
export type JobResult = GroundResult | LinksResult;

/** `knownMoves` holds those that the job may name. */
export function runJob(probe: Probe, job: Job, knownMoves: readonly BakedMove[]): Task<JobResult> {
  return job.kind === 'ground' ? runGroundJob(probe, job) : runLinksJob(probe, job, knownMoves);
}

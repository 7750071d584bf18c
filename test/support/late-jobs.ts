import { runJob } from '../../src/core/bake/jobs/job.ts';
import { MOVES } from '../../src/core/moves/registry.ts';
import { finish } from '../../src/core/task.ts';

const WORKERS_ROOM = 4;

/**
 * Gives a navigation bake workers whose replies come only when the test says. Each job is done as it is posted, on the
 * solids of that moment, as a real worker's is.
 */
export function useLateJobs(navigation) {
  const { jobs } = navigation.level;
  const replies = [];
  Object.defineProperties(jobs, {
    hasWorkers: { value: true },
    isReady: { value: true },
    room: { get: () => WORKERS_ROOM - replies.length },
  });
  jobs.post = (job, bounds, onDone) => {
    const probe = jobs.probeFor(bounds);
    const result = finish(runJob(probe, job, MOVES));
    probe.dispose();
    replies.push((fails) => onDone(fails ? undefined : result));
    return true;
  };
  const turn = () => new Promise((resolve) => setTimeout(resolve));
  return {
    turn,
    /** Getting a job ready may take several slices. */
    async posted() {
      while (replies.length === 0) await turn();
    },
    /** Delivers one reply, if any is waiting, and lets the navigation act on it. */
    async reply(index = 0, fails = false) {
      await turn();
      replies.splice(index % Math.max(1, replies.length), 1)[0]?.(fails);
      await turn();
    },
    /** Replies for as long as a promise takes. */
    async during(promise) {
      let isOver = false;
      const result = promise.finally(() => (isOver = true));
      while (!isOver) await this.reply();
      return result;
    },
  };
}

import { type Course, courseOf, findCourse } from '../../core/agents/navigator/course.ts';
import type { Navigator } from '../../core/agents/navigator/navigator.ts';
import { clone, type Vec3 } from '../../core/vec3.ts';
import type { PendingRequest } from '../../core/worker/nav-service.ts';
import { checkNumber, checkPoint } from './arguments.ts';
import { type Path, type PathOptions, toPath } from './path.ts';
import { travellerOf } from './route-wishes.ts';

/** A query that is dropped this often has failed in both workers and on the main thread. */
const MOST_TRIES = 4;

/** The calls of `findPath` that are awaited. */
export class PathQueries {
  private readonly cancellers = new Set<() => void>();

  /** The search waits for `ready`, if there is such a promise. */
  find(navigator: Navigator, from: Vec3, to: Vec3, options: PathOptions, ready?: Promise<void>): Promise<Path> {
    const { budget, signal } = options;
    const query = {
      from: clone(checkPoint('from', from)),
      to: clone(checkPoint('to', to)),
      traveller: travellerOf(options),
      options: budget === undefined ? {} : { budget: checkNumber('budget', budget, 0) },
    };
    return new Promise((resolve, reject) => {
      let pending: PendingRequest | undefined;
      const end = (): void => {
        pending?.cancel();
        this.cancellers.delete(cancel);
        signal?.removeEventListener('abort', cancel);
      };
      const answer = (course: Course): void => {
        end();
        resolve(toPath(course));
      };
      const cancel = (): void => answer(courseOf(navigator, 'cancelled', []));
      const ask = (triesLeft: number): void => {
        if (triesLeft === 0) {
          end();
          reject(new Error('The search failed. onErrorObservable has been told why.'));
          return;
        }
        pending = findCourse(navigator, query, answer, () => ask(triesLeft - 1));
        // Without a worker nothing else would run the search until the next update.
        queueMicrotask(() => this.cancellers.has(cancel) && navigator.service.update());
      };
      this.cancellers.add(cancel);
      signal?.addEventListener('abort', cancel);
      if (signal?.aborted) cancel();
      else if (ready) ready.then(() => this.cancellers.has(cancel) && ask(MOST_TRIES)).catch(reject);
      else ask(MOST_TRIES);
    });
  }

  cancelAll(): void {
    for (const cancel of this.cancellers) cancel();
  }
}

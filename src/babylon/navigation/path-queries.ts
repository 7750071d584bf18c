import { findCourse } from '../../core/agents/course.ts';
import type { Navigator } from '../../core/agents/navigator.ts';
import { clone, type Vec3 } from '../../core/vec3.ts';
import { checkNumber, checkPoint } from './arguments.ts';
import { type Path, type PathOptions, toPath } from './path.ts';

/** The calls of `findPath` that are awaited. */
export class PathQueries {
  private readonly cancellers = new Set<() => void>();

  find(navigator: Navigator, from: Vec3, to: Vec3, { budget, signal }: PathOptions): Promise<Path> {
    const [start, goal] = [clone(checkPoint('from', from)), clone(checkPoint('to', to))];
    const options = budget === undefined ? {} : { budget: checkNumber('budget', budget, 0) };
    return new Promise((resolve) => {
      const cancel = (): void => pending.cancel();
      this.cancellers.add(cancel);
      signal?.addEventListener('abort', cancel);
      const pending = findCourse(navigator, start, goal, options, (course) => {
        this.cancellers.delete(cancel);
        signal?.removeEventListener('abort', cancel);
        resolve(toPath(course));
      });
      if (signal?.aborted) cancel();
      // Without a worker nothing else would run the search until the next update.
      queueMicrotask(() => this.cancellers.has(cancel) && navigator.service.update());
    });
  }

  cancelAll(): void {
    for (const cancel of this.cancellers) cancel();
  }
}

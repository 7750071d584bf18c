import { type Course, type CourseQuery, courseOf, findCourse } from '../../core/agents/navigator/course.ts';
import type { Navigator } from '../../core/agents/navigator/navigator.ts';
import { nextMacrotask } from '../../core/task.ts';
import { clone, type Vec3 } from '../../core/vec3.ts';
import type { NavService, PendingRequest } from '../../core/worker/nav-service.ts';
import { checkNumber, checkPoint } from './arguments.ts';
import { type Path, type PathOptions, toPath } from './path.ts';
import { travellerOf } from './route-wishes.ts';

/** A query that is dropped this often has failed in both workers and on the main thread. */
const MOST_TRIES = 4;
/** Between ticks a slice is this share of a tick's searching, since a slice of baking may follow it at once. */
const SLICE_SHARE = 0.3;

/** The calls of `findPath` that are awaited. */
export class PathQueries {
  readonly waiting = new Set<PathQuery>();
  private isServing = false;

  /** The search waits for `ready`, if there is such a promise. */
  find(navigator: Navigator, from: Vec3, to: Vec3, options: PathOptions, ready?: Promise<void>): Promise<Path> {
    const { budget, signal } = options;
    const query = {
      from: clone(checkPoint('from', from)),
      to: clone(checkPoint('to', to)),
      traveller: travellerOf(options),
      options: budget === undefined ? undefined : { budget: checkNumber('budget', budget, 0) },
    };
    return new Promise((resolve, reject) =>
      new PathQuery(this, navigator, query, signal, resolve, reject).begin(ready),
    );
  }

  cancelAll(): void {
    for (const query of this.waiting) query.cancel();
  }

  /** Without a worker nothing else would run the searches until the next update. Frames can come between its slices. */
  async serve(service: NavService): Promise<void> {
    if (this.isServing) return;
    this.isServing = true;
    try {
      // The caller may yet ask for more, or cancel.
      await Promise.resolve();
      while (this.waiting.size > 0 && service.needsUpdates) {
        service.update(SLICE_SHARE);
        if (this.waiting.size > 0 && service.needsUpdates) await nextMacrotask();
      }
    } finally {
      this.isServing = false;
    }
  }
}

class PathQuery {
  private pending: PendingRequest | undefined;
  private triesLeft = MOST_TRIES;

  constructor(
    private readonly owner: PathQueries,
    private readonly navigator: Navigator,
    private readonly query: CourseQuery,
    private readonly signal: AbortSignal | undefined,
    private readonly resolve: (path: Path) => void,
    private readonly reject: (error: Error) => void,
  ) {}

  begin(ready: Promise<void> | undefined): void {
    this.owner.waiting.add(this);
    this.signal?.addEventListener('abort', this);
    if (this.signal?.aborted) this.cancel();
    else if (ready) ready.then(() => this.owner.waiting.has(this) && this.ask()).catch((error) => this.fail(error));
    else this.ask();
  }

  /** The signal has been aborted. */
  handleEvent(): void {
    this.cancel();
  }

  cancel(): void {
    this.answer(courseOf(this.navigator, 'cancelled', []));
  }

  private ask(): void {
    if (this.triesLeft-- === 0) {
      this.fail(new Error('The search failed. onErrorObservable has been told why.'));
      return;
    }
    this.pending = findCourse(
      this.navigator,
      this.query,
      (course) => this.answer(course),
      () => this.ask(),
    );
    void this.owner.serve(this.navigator.service);
  }

  private answer(course: Course): void {
    this.end();
    this.resolve(toPath(course));
  }

  private fail(error: Error): void {
    this.end();
    this.reject(error);
  }

  private end(): void {
    this.pending?.cancel();
    this.owner.waiting.delete(this);
    this.signal?.removeEventListener('abort', this);
  }
}

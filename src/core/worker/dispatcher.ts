import { abandon, type Task } from '../task.ts';
import { createHandlers } from './handlers.ts';
import { isQuery, type Order, type Reply } from './messages.ts';

type Call = Extract<Order, { kind: 'call' }>;
type Methods = Record<string, (request: unknown) => unknown>;

interface Job {
  readonly task: Task<unknown>;
  readonly isQuery: boolean;
}

/** Each search that has begun holds arrays as long as the graph. */
const MOST_AT_ONCE = 6;

/**
 * The worker's side of the service. Queries take turns, a step each, so that a long one holds up no other. Any other
 * call waits for those before it, and runs alone.
 */
export class Dispatcher {
  private readonly handlers = createHandlers();
  private readonly jobs = new Map<number, Job>();
  private lastStepped = -1;

  constructor(private readonly reply: (reply: Reply) => void) {}

  get isBusy(): boolean {
    return this.jobs.size > 0;
  }

  get jobCount(): number {
    return this.jobs.size;
  }

  /** Whether the next step is a query's. */
  get isSearching(): boolean {
    return this.jobs.values().next().value?.isQuery === true;
  }

  receive(order: Order): void {
    if (order.kind === 'cancel') this.cancel(order.id);
    else this.jobs.set(order.id, { task: this.serve(order), isQuery: isQuery(order) });
  }

  /** Advances one job to its next pause. */
  step(): void {
    const id = this.nextTurn();
    const job = this.jobs.get(id);
    if (!job) return;
    this.lastStepped = id;
    try {
      const step = job.task.next();
      if (!step.done) return;
      this.jobs.delete(id);
      this.reply({ kind: 'answer', id, answer: step.value });
    } catch (error) {
      this.jobs.delete(id);
      this.reply({ kind: 'failure', message: error instanceof Error ? error.message : String(error) });
    }
  }

  private nextTurn(): number {
    const oldest = this.jobs.keys().next().value ?? -1;
    if (this.jobs.size === 1) return oldest;
    let ahead = 0;
    for (const [id, job] of this.jobs) {
      if (!job.isQuery || ahead++ === MOST_AT_ONCE) break;
      if (id > this.lastStepped) return id;
    }
    return oldest;
  }

  private cancel(id: number): void {
    const job = this.jobs.get(id);
    if (job) abandon(job.task);
    this.jobs.delete(id);
  }

  private *serve({ handler, method, request }: Call): Task<unknown> {
    const methods = Reflect.get(this.handlers, handler) as Methods;
    const answer = methods[method](request);
    return isTask(answer) ? yield* answer : answer;
  }
}

function isTask(value: unknown): value is Task<unknown> {
  return typeof value === 'object' && value !== null && 'next' in value && typeof value.next === 'function';
}

import type { Task } from '../task.ts';
import { createHandlers } from './handlers.ts';
import type { Order, Reply } from './messages.ts';

type Call = Extract<Order, { kind: 'call' }>;
type Methods = Record<string, (request: unknown) => unknown>;

/** The worker's side of the service: runs calls one after another, a step at a time. */
export class Dispatcher {
  private readonly handlers = createHandlers();
  private readonly jobs = new Map<number, Task<unknown>>();

  constructor(private readonly reply: (reply: Reply) => void) {}

  get isBusy(): boolean {
    return this.jobs.size > 0;
  }

  receive(order: Order): void {
    if (order.kind === 'cancel') this.jobs.delete(order.id);
    else this.jobs.set(order.id, this.serve(order));
  }

  /** Advances the oldest job to its next pause. */
  step(): void {
    const oldest = this.jobs.entries().next();
    if (oldest.done) return;
    const [id, job] = oldest.value;
    try {
      const step = job.next();
      if (!step.done) return;
      this.jobs.delete(id);
      this.reply({ kind: 'answer', id, answer: step.value });
    } catch (error) {
      this.jobs.delete(id);
      this.reply({ kind: 'failure', message: error instanceof Error ? error.message : String(error) });
    }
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

import type { Task } from '../task.ts';
import type { Handlers } from './handlers.ts';
import type { Channel, Reply } from './messages.ts';

type RequestOf<Method> = Method extends (request: infer Request) => unknown ? Request : never;
type AnswerOf<Method> = Method extends (request: never) => infer Answer
  ? Answer extends Task<infer Result>
    ? Result
    : Answer
  : never;

export interface PendingRequest {
  /** Stops the work if it is not done. Its answer is never delivered. */
  cancel(): void;
}

interface WaitingCall {
  onAnswer(answer: never): void;
  onDropped: (() => void) | undefined;
  askedAt: number;
}

/** The main thread's side of the worker. Answers come by callback, so that a headless tick needs no `await`. */
export class NavService {
  /** Running totals over the calls that wanted an answer. */
  readonly totals = { answers: 0, waitedMs: 0 };
  /** Told when the worker crashes or a call throws. By then another has taken its place. */
  onFailure: (error: Error) => void = (error) => {
    throw error;
  };
  private readonly waiting = new Map<number, WaitingCall>();
  private readonly loaders = new Set<() => void>();
  private channel: Channel;
  private nextId = 0;

  /** `openChannel` is called again after each failure. */
  constructor(private readonly openChannel: () => Channel) {
    this.channel = this.open();
  }

  get isAwaitingAnswers(): boolean {
    return this.waiting.size > 0;
  }

  /** Whether searches are waiting for `update`, as they do where there is no worker. */
  get needsUpdates(): boolean {
    return this.channel.needsUpdates === true;
  }

  /** `onDropped` is called instead of `onAnswer` if the worker fails first. */
  call<Handler extends keyof Handlers, Method extends keyof Handlers[Handler] & string>(
    handler: Handler,
    method: Method,
    request: RequestOf<Handlers[Handler][Method]>,
    onAnswer?: (answer: AnswerOf<Handlers[Handler][Method]>) => void,
    onDropped?: () => void,
  ): PendingRequest {
    const id = this.nextId++;
    if (onAnswer) this.waiting.set(id, { onAnswer, onDropped, askedAt: performance.now() });
    this.channel.send({ kind: 'call', id, handler, method, request });
    return new SentRequest(this, id);
  }

  cancel(id: number): void {
    if (this.waiting.delete(id)) this.channel.send({ kind: 'cancel', id });
  }

  /** Calls `load` now, and for each new worker, which knows nothing. The returned function ends that. */
  keepLoaded(load: () => void): () => void {
    this.loaders.add(load);
    load();
    return (): void => void this.loaders.delete(load);
  }

  /** Call once a tick. Between ticks, `share` says how much of a tick's work to do. */
  update(share = 1): void {
    this.channel.update(share);
  }

  dispose(): void {
    this.waiting.clear();
    this.loaders.clear();
    this.close();
  }

  private open(): Channel {
    const channel = this.openChannel();
    channel.onReply = (reply: Reply): void => this.receive(reply);
    return channel;
  }

  private close(): void {
    this.channel.onReply = (): void => {};
    this.channel.close();
  }

  private receive(reply: Reply): void {
    if (reply.kind === 'failure') {
      this.restart();
      this.onFailure(new Error(`The route worker failed: ${reply.message}`));
      return;
    }
    const call = this.waiting.get(reply.id);
    if (!call) return;
    this.waiting.delete(reply.id);
    this.totals.answers++;
    this.totals.waitedMs += performance.now() - call.askedAt;
    call.onAnswer(reply.answer as never);
  }

  /** A call that threw may have left the worker's copy half changed, so nothing of it is kept. */
  private restart(): void {
    const dropped = [...this.waiting.values()];
    this.waiting.clear();
    this.close();
    this.channel = this.open();
    for (const load of this.loaders) load();
    for (const { onDropped } of dropped) onDropped?.();
  }
}

class SentRequest implements PendingRequest {
  constructor(
    private readonly service: NavService,
    private readonly id: number,
  ) {}

  cancel(): void {
    this.service.cancel(this.id);
  }
}

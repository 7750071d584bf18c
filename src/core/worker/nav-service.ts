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

/** The main thread's side of the worker. Answers come by callback, so that a headless tick needs no `await`. */
export class NavService {
  /** Running totals over the calls that wanted an answer. */
  readonly totals = { answers: 0, waitedMs: 0 };
  /** Told when the worker crashes or a call throws. */
  onFailure: (error: Error) => void = (error) => {
    throw error;
  };
  private readonly waiting = new Map<number, { onAnswer: (answer: never) => void; askedAt: number }>();
  private nextId = 0;

  constructor(private readonly channel: Channel) {
    channel.onReply = (reply: Reply): void => this.receive(reply);
  }

  call<Handler extends keyof Handlers, Method extends keyof Handlers[Handler] & string>(
    handler: Handler,
    method: Method,
    request: RequestOf<Handlers[Handler][Method]>,
    onAnswer?: (answer: AnswerOf<Handlers[Handler][Method]>) => void,
  ): PendingRequest {
    const id = this.nextId++;
    if (onAnswer) this.waiting.set(id, { onAnswer, askedAt: performance.now() });
    this.channel.send({ kind: 'call', id, handler, method, request });
    return {
      cancel: (): void => {
        if (this.waiting.delete(id)) this.channel.send({ kind: 'cancel', id });
      },
    };
  }

  get isAwaitingAnswers(): boolean {
    return this.waiting.size > 0;
  }

  /** Call once a tick. */
  update(): void {
    this.channel.update();
  }

  dispose(): void {
    this.waiting.clear();
    this.channel.close();
  }

  private receive(reply: Reply): void {
    if (reply.kind === 'failure') {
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
}

import type { Job, JobResult } from '../../core/bake/jobs/job.ts';
import type { Shape, Solid } from '../../core/world/solid.ts';
import type { Order, Reply } from './messages.ts';
import type { Platform, Thread } from './platform.ts';

export type OnDone = (result: JobResult | undefined, failure?: string) => void;

export interface WorkerSetup {
  readonly platform: Platform;
  readonly module: Promise<WebAssembly.Module>;
  /** That of this thread's Havok. A worker with another would give other results. */
  readonly signature: string;
  onIdle(worker: BakeWorker): void;
  /** Called before its jobs are given back. */
  onFailure(worker: BakeWorker): void;
}

/** This thread's side of one worker. */
export class BakeWorker {
  isReady = false;
  private isEnded = false;
  private thread: Thread | undefined;
  private readonly waiting: OnDone[] = [];
  private readonly shapeIds = new Map<Shape, number>();
  private nextShapeId = 0;

  constructor(private readonly setup: WorkerSetup) {
    this.start().catch((error: Error) => this.fail(error.message));
  }

  get jobCount(): number {
    return this.waiting.length;
  }

  /** The solids must be plain. `onDone` is called later. */
  post(job: Job, solids: readonly Solid[], onDone: OnDone): void {
    this.waiting.push(onDone);
    this.thread?.setAwaited(true);
    const posted = solids.map(({ shape, pose, surface }) => ({ shape: this.refer(shape), pose, surface }));
    this.send({ kind: 'job', job, solids: posted });
  }

  free(shape: Shape): void {
    const id = this.shapeIds.get(shape);
    if (id !== undefined) this.send({ kind: 'free', id });
    this.shapeIds.delete(shape);
  }

  end(): void {
    this.isEnded = true;
    this.thread?.end();
  }

  private async start(): Promise<void> {
    const module = await this.setup.module;
    this.thread = await this.setup.platform.startThread({
      onReply: (reply) => this.receive(reply),
      onFailure: (message) => this.fail(message),
    });
    if (this.isEnded) this.thread.end();
    else this.send({ kind: 'start', module });
  }

  /** Posts a shape the first time that it is needed, unless it is as cheap to post as its id. */
  private refer(shape: Shape): Shape | number {
    if (!isWorthKeeping(shape)) return shape;
    const id = this.shapeIds.get(shape) ?? this.nextShapeId++;
    if (!this.shapeIds.has(shape)) this.send({ kind: 'keep', id, shape });
    this.shapeIds.set(shape, id);
    return id;
  }

  /** What throws is told later, like any other failure, so that no caller is interrupted halfway. */
  private send(order: Order): void {
    try {
      this.thread?.send(order);
    } catch (error) {
      queueMicrotask(() => this.fail((error as Error).message));
    }
  }

  private receive(reply: Reply): void {
    if (this.isEnded) return;
    if (reply.kind === 'failure') this.fail(reply.message);
    else if (reply.kind === 'result') this.finish(reply.result);
    else if (reply.signature !== this.setup.signature) this.fail('it has another version of Havok');
    else {
      this.isReady = true;
      this.setup.onIdle(this);
    }
  }

  private finish(result: JobResult): void {
    const onDone = this.waiting.shift();
    if (this.waiting.length === 0) {
      this.thread?.setAwaited(false);
      this.setup.onIdle(this);
    }
    onDone?.(result);
  }

  private fail(message: string): void {
    if (this.isEnded) return;
    this.end();
    this.setup.onFailure(this);
    for (const onDone of this.waiting.splice(0)) onDone(undefined, message);
  }
}

/** Whether a shape is dear enough to be posted and built only once. */
export function isWorthKeeping(shape: Shape): boolean {
  return shape.kind === 'mesh' || shape.kind === 'hull' || shape.kind === 'group';
}

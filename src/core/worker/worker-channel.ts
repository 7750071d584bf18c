import type { Channel, Order, Reply } from './messages.ts';
import { startWorker } from './start-worker.ts';

/** Runs the searches in a Web Worker. Replies arrive as events, whether or not the game ticks. */
export class WorkerChannel implements Channel {
  onReply: (reply: Reply) => void = () => {};
  private worker: Worker | undefined;

  constructor() {
    this.attempt(() => {
      this.worker = startWorker();
      this.worker.onmessage = (event: MessageEvent<Reply>): void => this.onReply(event.data);
      this.worker.onmessageerror = (): void => this.fail('its answer could not be read');
      this.worker.onerror = (event: ErrorEvent): void => {
        event.preventDefault?.();
        this.fail(event.message || 'its script did not load');
      };
    });
  }

  send(order: Order): void {
    this.attempt(() => this.worker?.postMessage(order));
  }

  update(): void {}

  close(): void {
    this.worker?.terminate();
  }

  /** What throws is told later, like any other failure, so that no caller is interrupted halfway. */
  private attempt(action: () => void): void {
    try {
      action();
    } catch (error) {
      queueMicrotask(() => this.fail(error instanceof Error ? error.message : String(error)));
    }
  }

  private fail(message: string): void {
    this.onReply({ kind: 'failure', message });
  }
}

import type { Channel, Order, Reply } from './messages.ts';
import { startWorker } from './start-worker.ts';

/** Runs the searches in a Web Worker. Replies arrive as events, whether or not the game ticks. */
export class WorkerChannel implements Channel {
  onReply: (reply: Reply) => void = () => {};
  private readonly worker = startWorker();

  constructor() {
    this.worker.onmessage = (event: MessageEvent<Reply>): void => this.onReply(event.data);
    this.worker.onerror = (event: ErrorEvent): void => {
      event.preventDefault();
      this.onReply({ kind: 'failure', message: event.message || 'its script did not load' });
    };
  }

  send(order: Order): void {
    this.worker.postMessage(order);
  }

  update(): void {}

  close(): void {
    this.worker.terminate();
  }
}

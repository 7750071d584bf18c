import { Dispatcher } from './dispatcher.ts';
import type { Channel, Order, Reply } from './messages.ts';

/** Runs the worker's protocol in this thread, with a fixed delay, so that headless runs repeat exactly. */
export class LocalChannel implements Channel {
  onReply: (reply: Reply) => void = () => {};
  private readonly inFlight: Array<{ reply: Reply; dueTick: number }> = [];
  private readonly dispatcher: Dispatcher;
  private tick = 0;

  /** With no delay, a call is answered by the next `update`. */
  constructor(delayTicks = 0) {
    this.dispatcher = new Dispatcher((reply) => {
      this.inFlight.push({ reply: structuredClone(reply), dueTick: this.tick + delayTicks });
    });
  }

  send(order: Order): void {
    this.dispatcher.receive(structuredClone(order));
  }

  update(): void {
    while (this.dispatcher.isBusy) this.dispatcher.step();
    while (this.inFlight.length > 0 && this.inFlight[0].dueTick <= this.tick) {
      const { reply } = this.inFlight[0];
      this.inFlight.shift();
      this.onReply(reply);
    }
    this.tick++;
  }

  close(): void {
    this.inFlight.length = 0;
  }
}

import { Dispatcher } from './dispatcher.ts';
import { type Channel, isQuery, type Order, type Reply } from './messages.ts';

/** Runs the worker's protocol in this thread, with a fixed delay, so that headless runs repeat exactly. */
export class LocalChannel implements Channel {
  onReply: (reply: Reply) => void = () => {};
  private readonly inFlight: Array<{ reply: Reply; dueTick: number }> = [];
  private readonly dispatcher: Dispatcher;
  /** The calls that are copied there and back, as a worker's are. A query would take longer to copy than to answer. */
  private readonly copied = new Set<number>();
  private tick = 0;

  /** With no delay, a call is answered by the next `update`. */
  constructor(delayTicks = 0) {
    this.dispatcher = new Dispatcher((reply) => {
      const isCopied = reply.kind === 'answer' && this.copied.delete(reply.id);
      this.inFlight.push({ reply: isCopied ? structuredClone(reply) : reply, dueTick: this.tick + delayTicks });
    });
  }

  send(order: Order): void {
    const isCopied = order.kind === 'call' && !isQuery(order);
    if (isCopied) this.copied.add(order.id);
    else this.copied.delete(order.id);
    this.dispatcher.receive(isCopied ? structuredClone(order) : order);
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

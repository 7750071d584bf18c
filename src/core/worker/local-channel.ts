import { Dispatcher } from './dispatcher.ts';
import type { Channel, Order, Reply } from './messages.ts';

/** Work is counted in pauses of a search, so that headless runs repeat exactly. These take about 2 ms. */
export const PAUSES_A_TICK = 10;
/** The last step of a search is short on average, and most searches have no other. */
const WORK_OF_LAST_STEP = 0.25;
/** While more calls than this are waiting, a tick does twice the work. */
const LONG_QUEUE = 50;

/** Runs the worker's protocol in this thread, with a fixed delay, so that headless runs repeat exactly. */
export class LocalChannel implements Channel {
  onReply: (reply: Reply) => void = () => {};
  private readonly inFlight: Array<{ reply: Reply; dueTick: number }> = [];
  private readonly dispatcher: Dispatcher;
  /** The calls that are copied there and back, as a worker's are. Those about routes share nothing that changes. */
  private readonly copied = new Set<number>();
  private tick = 0;

  /** With no delay and no limit on the work of a tick, a call is answered by the next `update`. */
  constructor(
    delayTicks = 0,
    private readonly pausesATick = Infinity,
  ) {
    this.dispatcher = new Dispatcher((reply) => {
      const isCopied = reply.kind === 'answer' && this.copied.delete(reply.id);
      this.inFlight.push({ reply: isCopied ? structuredClone(reply) : reply, dueTick: this.tick + delayTicks });
    });
  }

  get needsUpdates(): boolean {
    return this.dispatcher.isBusy || this.inFlight.length > 0;
  }

  send(order: Order): void {
    const { dispatcher } = this;
    const isForRoutes = order.kind === 'call' && order.handler === 'routes';
    const isCopied = order.kind === 'call' && !isForRoutes;
    if (isCopied) this.copied.add(order.id);
    else this.copied.delete(order.id);
    dispatcher.receive(isCopied ? structuredClone(order) : order);
    // A graph is taken in at once, as a worker would, and not at the expense of the first search.
    if (isForRoutes && dispatcher.jobCount === 1 && !dispatcher.isSearching) dispatcher.step();
  }

  update(share = 1): void {
    this.work(share * this.pausesATick);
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

  private work(pauses: number): void {
    const { dispatcher } = this;
    let left = dispatcher.jobCount > LONG_QUEUE ? 2 * pauses : pauses;
    while (dispatcher.isBusy && (left > 0 || !dispatcher.isSearching)) {
      const { jobCount, isSearching } = dispatcher;
      dispatcher.step();
      if (isSearching) left -= dispatcher.jobCount < jobCount ? WORK_OF_LAST_STEP : 1;
    }
  }
}

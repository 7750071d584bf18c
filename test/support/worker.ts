import { Dispatcher } from '../../src/core/worker/dispatcher.ts';

afterEach(() => {
  delete globalThis.Worker;
});

/**
 * Stands in for the browser's Worker until the end of the test, with the real dispatcher behind it. Each `tick` does
 * `stepsPerTick` of work, and delivers the replies that are `delayTicks` old. `spoil` may change an order.
 */
export function useSlowWorkers({ delayTicks = 0, stepsPerTick = Infinity, spoil = (order) => order } = {}) {
  const control = { delayTicks, workers: [], orders: [], tick };
  let now = 0;
  globalThis.Worker = class {
    replies = [];
    dispatcher = new Dispatcher((reply) => this.replies.push({ at: now, data: structuredClone(reply) }));
    constructor() {
      control.workers.push(this);
    }
    postMessage(order) {
      control.orders.push(order);
      this.dispatcher.receive(structuredClone(spoil(order)));
    }
    terminate() {
      this.isTerminated = true;
    }
  };
  function tick() {
    now++;
    for (const worker of control.workers.filter(({ isTerminated }) => !isTerminated)) {
      for (let step = 0; step < stepsPerTick && worker.dispatcher.isBusy; step++) worker.dispatcher.step();
      while (worker.replies[0]?.at + control.delayTicks <= now) worker.onmessage(worker.replies.shift());
    }
  }
  return control;
}

// The Web Worker's entry point.
import { nextMacrotask } from '../task.ts';
import { Dispatcher } from './dispatcher.ts';
import type { Order } from './messages.ts';

/** How long the worker searches before it looks for cancellations. */
const SLICE_MS = 5;

const dispatcher = new Dispatcher((reply) => postMessage(reply));
let isWorking = false;

async function work(): Promise<void> {
  isWorking = true;
  while (dispatcher.isBusy) {
    const sliceEnd = performance.now() + SLICE_MS;
    while (dispatcher.isBusy && performance.now() < sliceEnd) dispatcher.step();
    if (dispatcher.isBusy) await nextMacrotask();
  }
  isWorking = false;
}

addEventListener('message', (event: MessageEvent<Order>): void => {
  dispatcher.receive(event.data);
  if (!isWorking) void work();
});

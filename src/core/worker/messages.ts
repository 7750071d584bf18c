/** From the main thread. A query sees every update that was sent before it, and none that was sent after. */
export type Order =
  { kind: 'call'; id: number; handler: string; method: string; request: unknown } | { kind: 'cancel'; id: number };

/** From the worker. A cancelled call gets none. */
export type Reply = { kind: 'answer'; id: number; answer: unknown } | { kind: 'failure'; message: string };

/** Carries copies of messages to whatever runs the searches, and back. */
export interface Channel {
  send(order: Order): void;
  onReply: (reply: Reply) => void;
  /** Called once a tick. Between ticks, `share` says how much of a tick's work to do. */
  update(share: number): void;
  /** Whether work is left that only `update` will get done. */
  readonly needsUpdates?: boolean;
  close(): void;
}

/** A query changes nothing in the worker, and neither it nor its answer is kept there. */
export function isQuery(order: Order): boolean {
  return (
    order.kind === 'call' && order.handler === 'routes' && (order.method === 'route' || order.method === 'chaseField')
  );
}

/** From the main thread. Calls are served in the order sent, so a query sees every update sent before it. */
export type Order =
  { kind: 'call'; id: number; handler: string; method: string; request: unknown } | { kind: 'cancel'; id: number };

/** From the worker. A cancelled call gets none. */
export type Reply = { kind: 'answer'; id: number; answer: unknown } | { kind: 'failure'; message: string };

/** Carries copies of messages to whatever runs the searches, and back. */
export interface Channel {
  send(order: Order): void;
  onReply: (reply: Reply) => void;
  /** Called once a tick. */
  update(): void;
  close(): void;
}

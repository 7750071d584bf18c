// A bake worker's entry point.
import HavokPhysics from '@babylonjs/havok';
import { type Job, type JobResult, runJob } from '../../core/bake/jobs/job.ts';
import { MOVES } from '../../core/moves/registry.ts';
import { finish } from '../../core/task.ts';
import type { Shape } from '../../core/world/solid.ts';
import { probeOn } from '../job-probe.ts';
import { acquireShape, type Havok, releaseShape } from '../shapes.ts';
import { signatureOf } from './havok-module.ts';
import type { Order, PostedSolid, Reply } from './messages.ts';

/** Smaller arrays are quicker to copy. */
const LEAST_BYTES_TO_TRANSFER = 1024;

const shapes = new Map<number, Shape>();
let havok: Havok;

async function start(module: WebAssembly.Module): Promise<void> {
  havok = await HavokPhysics({
    instantiateWasm: (imports, receive) => {
      WebAssembly.instantiate(module, imports).then(receive).catch(fail);
      return {};
    },
    // A failure reaches the main thread as a reply.
    printErr: () => {},
  });
  reply({ kind: 'ready', signature: signatureOf(havok) });
}

function shapeOf(id: number): Shape {
  const shape = shapes.get(id);
  if (!shape) throw new Error(`it has no shape ${id}`);
  return shape;
}

function run(job: Job, posted: PostedSolid[]): JobResult {
  const solids = posted.map(({ shape, ...rest }) => ({
    ...rest,
    shape: typeof shape === 'number' ? shapeOf(shape) : shape,
  }));
  const probe = probeOn(havok, solids);
  const result = finish(runJob(probe, job, MOVES));
  probe.dispose();
  return result;
}

function obey(order: Order): void {
  if (order.kind === 'start') {
    start(order.module).catch(fail);
  } else if (order.kind === 'keep') {
    shapes.set(order.id, order.shape);
    acquireShape(havok, order.shape);
  } else if (order.kind === 'free') {
    releaseShape(havok, shapeOf(order.id));
    shapes.delete(order.id);
  } else {
    const result = run(order.job, order.solids);
    reply({ kind: 'result', result }, [...buffersIn(result, new Set())]);
  }
}

/** A view of a part of a buffer is left to be copied, since the rest may still be in use here. */
function buffersIn(data: unknown, found: Set<ArrayBufferLike>): Set<ArrayBufferLike> {
  if (ArrayBuffer.isView(data)) {
    if (data.byteLength >= LEAST_BYTES_TO_TRANSFER && data.byteLength === data.buffer.byteLength)
      found.add(data.buffer);
  } else if (typeof data === 'object' && data !== null) {
    for (const value of Object.values(data)) buffersIn(value, found);
  }
  return found;
}

function reply(message: Reply, transfer: Transferable[] = []): void {
  postMessage(message, { transfer });
}

/** The main thread then ends this worker, and heeds no later reply. */
function fail(error: unknown): void {
  reply({ kind: 'failure', message: error instanceof Error ? error.message : String(error) });
}

addEventListener('message', (event: MessageEvent<Order>): void => {
  try {
    obey(event.data);
  } catch (error) {
    fail(error);
  }
});

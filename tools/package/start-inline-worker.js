import script from 'hotfoot:worker-script';

let address;

/** Starts the worker from a string, so that no bundler has to be told where to find its file. */
export function startWorker() {
  address ??= URL.createObjectURL(new Blob([script], { type: 'text/javascript' }));
  return new Worker(address, { name: 'hotfoot' });
}

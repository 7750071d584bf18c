let address;

/** The script has a chunk of its own, which loads with the first worker. */
export async function loadScript() {
  return (await import('hotfoot:bake-script')).default;
}

/** Starts the worker from a string, so that no bundler has to be told where to find its file. */
export async function startWebWorker() {
  const script = await loadScript();
  address ??= URL.createObjectURL(new Blob([script], { type: 'text/javascript' }));
  return new Worker(address, { name: 'hotfoot-bake' });
}

import { play } from './scene.js';

const module = await WebAssembly.compileStreaming(fetch('HavokPhysics.wasm'));
const level = await fetch('level.glb');
// Havok is given neither bytes nor an address, so the library has to find the file among those that the page loaded.
const instantiateWasm = (imports: WebAssembly.Imports, receive: (instance: WebAssembly.Instance) => void) => {
  WebAssembly.instantiate(module, imports).then(receive);
  return {};
};
await play({ instantiateWasm }, new Uint8Array(await level.arrayBuffer()));

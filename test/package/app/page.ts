import { play } from './scene.js';

const wasm = await fetch('HavokPhysics.wasm');
await play(await wasm.arrayBuffer());

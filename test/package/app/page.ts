import { play } from './scene.js';

const wasm = await fetch('HavokPhysics.wasm');
const level = await fetch('level.glb');
await play(await wasm.arrayBuffer(), new Uint8Array(await level.arrayBuffer()));

import { readFileSync } from 'node:fs';
import { play } from './scene.js';

const wasmBinary = new Uint8Array(readFileSync('public/HavokPhysics.wasm')).buffer;
await play({ wasmBinary }, readFileSync('public/level.glb'));

import { readFileSync } from 'node:fs';
import { play } from './scene.js';

await play(new Uint8Array(readFileSync('public/HavokPhysics.wasm')).buffer, readFileSync('public/level.glb'));

import { readFileSync } from 'node:fs';
import { run } from './released.js';

await run(new Uint8Array(readFileSync('public/HavokPhysics.wasm')).buffer, readFileSync('released.bake'));
console.log('The end');

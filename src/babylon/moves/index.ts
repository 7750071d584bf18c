// `hotfoot/moves`: moves that are off by default, and the parts for writing your own.
export * from './parts.ts';
export { vault } from './vault.ts';
export { wallRun } from './wall-run.ts';

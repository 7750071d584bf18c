// `hotfoot/node`: what a server, a test or a build script needs to run Hotfoot without a browser.
export { createHeadlessScene } from './headless.ts';
export { sourceFromDisk } from './source-from-disk.ts';

import { command } from './tools/webpack/command.js';
import { library, libraryWorker } from './tools/webpack/library.js';
import { site } from './tools/webpack/site.js';

export default [site, command, libraryWorker, library];

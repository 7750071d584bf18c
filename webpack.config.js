import { command } from './tools/webpack/command.js';
import { site } from './tools/webpack/site.js';

export default [site, command];

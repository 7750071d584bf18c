import type { Surface } from './layout.ts';

export const PAVING: Surface = { name: 'paving', speed: 1 };
export const SAND: Surface = { name: 'sand', speed: 0.8 };
export const RUBBLE: Surface = { name: 'rubble', speed: 0.6 };
export const LADDER: Surface = { name: 'ladder', speed: 1 };

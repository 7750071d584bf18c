import { PLAIN_SURFACE, type Surface } from '../../core/world/probe.ts';

export const PAVING: Surface = PLAIN_SURFACE;
export const SAND: Surface = { name: 'sand', speed: 0.8 };
export const RUBBLE: Surface = { name: 'rubble', speed: 0.6 };
export const LADDER: Surface = { name: 'ladder', speed: 1 };

import { colourOfMove } from 'hotfoot/debug';
import type { Overlay } from '../levels/level-view.ts';
import { capitalise } from '../ui/format.ts';

export type Legend = Overlay['legend'];

export function cssOf(colour: number): string {
  return `#${colour.toString(16).padStart(6, '0')}`;
}

export function entry(colour: number, meaning: string): Legend[number] {
  return { colour: cssOf(colour), meaning };
}

export function legendOfMoves(names: readonly string[]): Legend {
  return names.map((name) => entry(colourOfMove(name), capitalise(name)));
}

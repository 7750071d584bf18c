import { clamp } from 'hotfoot/math';
import { MOVES } from '../../core/moves/registry.ts';
import type { Overlay } from '../levels/level-view.ts';
import { capitalise } from '../ui/format.ts';

export type Legend = Overlay['legend'];

export const COLOURS = {
  obstacle: 0xe02424,
  air: 0x00e5ff,
  slideOnly: 0x9dff00,
  cramped: 0xd98a3d,
  path: 0x000000,
  turn: 0x1450ff,
  open: 0xffd500,
  closed: 0x62aef5,
  current: 0x000000,
  roundTrip: 0x27c46a,
  noWayBack: 0xff8a00,
  outOfReach: 0x7a3fd1,
} as const;

/** They stand out from sand, from black and from the turns' blue. */
const MOVE_COLOURS: Readonly<Partial<Record<string, number>>> = {
  jump: 0xff2bd6,
  climb: 0xff4a12,
  fall: 0x00f0ff,
  slide: COLOURS.slideOnly,
};
/** Any other move gets one of these, in the registry's order. */
const SPARE_COLOURS = [0xffe600, 0xffffff, 0x9a5cff, 0x0a8a3a, 0x8a4a1a, 0xffa8c8, 0x808080];
const OTHER_MOVES = MOVES.map(({ name }) => name).filter((name) => !(name in MOVE_COLOURS));
/** Ground that costs this many times as much as the best is black. */
export const HARDEST_GROUND = 2;

export function colourOfMove(name: string): number {
  return MOVE_COLOURS[name] ?? SPARE_COLOURS[OTHER_MOVES.indexOf(name) % SPARE_COLOURS.length] ?? COLOURS.path;
}

/** From white, for ground that costs 1 time as much as the best, to black. */
export function colourOfDifficulty(timesDearer: number): number {
  const brightness = 1 - clamp((timesDearer - 1) / (HARDEST_GROUND - 1), 0, 1);
  return Math.round(brightness * 0xff) * 0x010101;
}

export function cssOf(colour: number): string {
  return `#${colour.toString(16).padStart(6, '0')}`;
}

export function entry(colour: number, meaning: string): Legend[number] {
  return { colour: cssOf(colour), meaning };
}

export function legendOfMoves(names: readonly string[] = MOVES.map(({ name }) => name)): Legend {
  return names.map((name) => entry(colourOfMove(name), capitalise(name)));
}

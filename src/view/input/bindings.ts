import type { Button } from '../../game/input.ts';
import type { Command } from './controller.ts';

export const BUTTONS: readonly Button[] = ['jump', 'slide', 'use', 'primary', 'secondary'];

/** Keys go by `KeyboardEvent.code`, their place on the board, so WASD is ZQSD on a French one. */
export const MOVE_KEYS = {
  forward: ['KeyW', 'ArrowUp'],
  left: ['KeyA', 'ArrowLeft'],
  back: ['KeyS', 'ArrowDown'],
  right: ['KeyD', 'ArrowRight'],
};

export const LOOK_KEYS = { up: ['KeyI'], left: ['KeyJ'], down: ['KeyK'], right: ['KeyL'] };

export const BUTTON_KEYS: Record<Button, string[]> = {
  jump: ['Space'],
  slide: ['KeyC', 'ShiftLeft', 'ShiftRight'],
  use: ['KeyE'],
  primary: ['KeyF'],
  secondary: ['KeyQ'],
};

export const COMMAND_KEYS: Partial<Record<string, Command>> = {
  Escape: 'back',
  KeyP: 'pause',
  KeyO: 'overlays',
  KeyM: 'mute',
  KeyN: 'next',
  KeyB: 'previous',
};

/** By `MouseEvent.button`. */
export const MOUSE_BUTTONS: Partial<Record<number, Button>> = { 0: 'primary', 2: 'secondary' };

/** The buttons of a standard gamepad, by their index. */
export const PAD = { A: 0, B: 1, X: 2, Y: 3, LB: 4, RB: 5, LT: 6, RT: 7, Back: 8, Start: 9 };
export const PAD_ARROWS = { up: 12, down: 13, left: 14, right: 15 };

export type PadButton = keyof typeof PAD;

export const PAD_BUTTONS: Record<Button, PadButton> = {
  jump: 'A',
  slide: 'B',
  use: 'X',
  primary: 'RT',
  secondary: 'LT',
};

export const PAD_COMMANDS: ReadonlyArray<[PadButton, Command]> = [
  ['Start', 'pause'],
  ['Back', 'overlays'],
  ['RB', 'next'],
  ['LB', 'previous'],
];

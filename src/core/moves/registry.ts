import { climb } from './climb.ts';
import { fall } from './fall.ts';
import { jump } from './jump.ts';
import { ladder } from './ladder.ts';
import type { Move } from './move.ts';
import { slide } from './slide.ts';
import { squeeze } from './squeeze.ts';

/** The built-in moves. Where a player's key could start several, the earlier one wins. */
export const MOVES: readonly Move[] = [ladder, climb, jump, fall, slide, squeeze];

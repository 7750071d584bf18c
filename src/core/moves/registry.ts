import type { Profile } from '../motor/profile.ts';
import type { Vec3 } from '../vec3.ts';
import { climb } from './climb.ts';
import { fall } from './fall.ts';
import { jump } from './jump.ts';
import { ladder } from './ladder.ts';
import type { Move, Step } from './move.ts';
import { slide } from './slide.ts';
import { squeeze } from './squeeze.ts';

/** Every move. Where a player's key could start several, the earlier one wins. */
export const MOVES: readonly Move[] = [ladder, climb, jump, fall, slide, squeeze];

export function moveNamed(name: string): Move | undefined {
  return MOVES.find((move) => move.name === name);
}

/** The line that the feet follow over a step. */
export function traceOf(profile: Profile, step: Step): Vec3[] {
  return moveNamed(step.move)?.trace?.(profile, step) ?? [step.from, ...step.via, step.to];
}

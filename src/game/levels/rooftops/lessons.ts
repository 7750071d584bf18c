import { distance } from 'hotfoot/math';
import type { Enemy } from '../../actor.ts';
import type { Game } from '../../game.ts';
import type { Lesson } from '../../rules/hints.ts';
import type { SlamDoor } from './slam-door.ts';

/** How near the brute is, in metres, when its hint shows. */
const BRUTE_IN_SIGHT = 14;

export function rooftopsLessons(game: Game & { readonly doorAtHand: SlamDoor | undefined }): Lesson[] {
  const { body } = game.player;
  const isNearBrute = ({ kind, body: other }: Enemy): boolean =>
    kind === 'sand-creature' && distance(other.position, body.position) < BRUTE_IN_SIGHT;
  return [
    {
      hint: { text: 'Slam the door behind you: it holds for a while', control: 'use' },
      isNeeded: (): boolean => game.doorAtHand?.isOpen === true,
      isDone: (): boolean => game.events.some(({ kind }) => kind === 'door-slam'),
    },
    {
      hint: { text: 'The brute cannot climb or squeeze: lose it in an alley, or under a stall' },
      isNeeded: (): boolean => body.grounded && game.enemies.some(isNearBrute),
      isDone: (): boolean => (body.state === 'slide' || body.state === 'climb') && game.enemies.some(isNearBrute),
    },
  ];
}

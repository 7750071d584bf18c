import { distance } from 'hotfoot/math';
import type { Enemy } from '../../actor.ts';
import { liftLesson } from '../../chase/lessons.ts';
import type { Lift } from '../../fixtures/lift.ts';
import type { Game } from '../../game.ts';
import type { Lesson } from '../../rules/hints.ts';
import { PAD_SPOTS } from './fixtures.ts';

/** How near a thing is, in metres, when its hint shows. */
const BRUTE_IN_SIGHT = 14;
const PAD_IN_SIGHT = 6;

export function rooftopsLessons(game: Game, lift: Lift, doorLesson: Lesson): Lesson[] {
  const { body } = game.player;
  const isNearBrute = ({ kind, body: other }: Enemy): boolean =>
    kind === 'sand-creature' && distance(other.position, body.position) < BRUTE_IN_SIGHT;
  return [
    liftLesson(game, lift),
    {
      hint: { text: 'Step on the drum, and it throws you to the roofs' },
      isNeeded: (): boolean => PAD_SPOTS.some(({ position }) => distance(position, body.position) < PAD_IN_SIGHT),
      isDone: (): boolean => game.events.some(({ kind, actor }) => kind === 'launch' && actor === game.player),
    },
    doorLesson,
    {
      hint: { text: 'The brute cannot climb or squeeze: lose it in an alley, or under a stall' },
      isNeeded: (): boolean => body.grounded && game.enemies.some(isNearBrute),
      isDone: (): boolean => (body.state === 'slide' || body.state === 'climb') && game.enemies.some(isNearBrute),
    },
  ];
}

import { distance, type Vec3 } from 'hotfoot/math';
import type { EventKind } from '../../events.ts';
import type { Game } from '../../game.ts';
import type { Lesson } from '../../rules/hints.ts';
import type { Awareness, Guard } from './guard.ts';
import { TENTS } from './layout.ts';

interface Market extends Game {
  readonly enemies: readonly Guard[];
  readonly sneak: { readonly isOn: boolean };
  isAnyGuard(awareness: Awareness): boolean;
}

/** How near a thing is, in metres, when its hint shows. */
const GUARD_IN_SIGHT = 16;
const TENT_IN_SIGHT = 4;

export function marketLessons(game: Market): Lesson[] {
  const { body } = game.player;
  const isWithin = (metres: number, place: Vec3): boolean => distance(place, body.position) < metres;
  const isNearGuard = (awareness: Awareness): boolean =>
    game.enemies.some((guard) => guard.awareness === awareness && isWithin(GUARD_IN_SIGHT, guard.body.position));
  const hasHappened = (wanted: EventKind): boolean => game.events.some(({ kind }) => kind === wanted);
  return [
    {
      hint: { text: 'Slide under a grab, and round a corner to lose them', control: 'slide' },
      isNeeded: (): boolean => game.isAnyGuard('chasing'),
      isDone: (): boolean => hasHappened('search'),
    },
    {
      hint: { text: 'Guards hear you run and land. Tap or hold to sneak', control: 'secondary' },
      isNeeded: (): boolean => !game.isAnyGuard('chasing'),
      isDone: (): boolean => game.sneak.isOn && body.state === 'run',
    },
    {
      hint: { text: 'Step into a tent to hide, while nobody is looking' },
      isNeeded: (): boolean => TENTS.some((tent) => isWithin(TENT_IN_SIGHT, tent)),
      isDone: (): boolean => hasHappened('hide'),
    },
    {
      hint: { text: 'Keep out of the lantern’s beam, or draw the guard off with a decoy', control: 'primary' },
      isNeeded: (): boolean => isNearGuard('calm') && !game.isAnyGuard('chasing'),
      isDone: (): boolean => hasHappened('throw'),
    },
  ];
}

import type { Vec3 } from 'hotfoot/math';
import type { ChaseGame } from '../../chase/chase-game.ts';
import type { EventKind } from '../../events.ts';
import type { Lesson } from '../../rules/hints.ts';
import type { Builder } from './builder.ts';
import { GARDEN } from './ground-plan.ts';
import type { Waves } from './waves.ts';

/** With less of a lull left than this, calling the wave saves nothing. */
const WORTH_CALLING_SECONDS = 5;

function isOverGarden({ x, z }: Vec3): boolean {
  return [x, z].every((at) => at > GARDEN[0] && at < GARDEN[1] + 1);
}

export function siegeLessons(game: ChaseGame & { builder: Builder; waves: Waves }): Lesson[] {
  const { builder } = game;
  const inStock = (): number => builder.stocks.reduce((sum, { value }) => sum + value, 0);
  const hasHappened = (kind: EventKind): boolean => game.events.some((event) => event.kind === kind);
  return [
    {
      hint: { text: 'Aim beside the wooden door and wall it up: stone lasts longest', control: 'primary' },
      isNeeded: (): boolean => inStock() > 0,
      isDone: (): boolean => hasHappened('block-placed'),
    },
    {
      hint: { text: 'Hold to break a block and add it to your stock', control: 'secondary' },
      isNeeded: (): boolean => builder.aim !== undefined && !game.waves.isUnderWay,
      isDone: (): boolean => hasHappened('block-broken') && game.player.action !== undefined,
    },
    {
      hint: { text: 'The garden is hollow: a cave runs under it. Cover it, or wall the cave up', control: 'primary' },
      isNeeded: (): boolean => isOverGarden(game.player.body.position),
      isDone: (): boolean => game.events.some(({ kind, at }) => kind === 'block-placed' && isOverGarden(at)),
    },
    {
      hint: { text: 'Ready? Call the wave', control: 'use' },
      isNeeded: (): boolean => !game.waves.isUnderWay && game.waves.secondsLeft > WORTH_CALLING_SECONDS,
      isDone: (): boolean => hasHappened('wave'),
    },
  ];
}

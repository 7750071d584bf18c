import { distanceAcross, type Vec3, vec3 } from 'hotfoot/math';
import type { ChaseGame } from '../../chase/chase-game.ts';
import type { EventKind } from '../../events.ts';
import type { Decoy } from '../../fixtures/decoy.ts';
import { middle } from '../../layout/frame.ts';
import type { Extent } from '../../layout/layout.ts';
import type { Lesson } from '../../rules/hints.ts';
import { type MazeLayout, QUICKSAND } from './layout.ts';
import type { Machinery } from './machines/machinery.ts';

/** In metres: how near a thing is when its hint shows, and when the player has got to it. */
const NEAR = 6;
const AT = 1;
const DANGER = 14;

const centreOf = ({ x, z }: Extent): Vec3 => vec3(middle(x), 0, middle(z));

export function mazeLessons(game: ChaseGame & { layout: MazeLayout; machinery: Machinery; decoy: Decoy }): Lesson[] {
  const { body } = game.player;
  const { slits, fires, quicksands, ferryDocks } = game.layout;
  const isWithin = (metres: number, places: readonly Vec3[]): boolean =>
    places.some((place) => distanceAcross(place, body.position) < metres);
  const isHunted = (): boolean => game.enemies.some((enemy) => isWithin(DANGER, [enemy.body.position]));
  const happened = (kind: EventKind) => (): boolean => game.events.some((event) => event.kind === kind);
  const slitPlaces = slits.map((slit) => slit.at);
  const firePlaces = fires.map(centreOf);
  const quicksandPlaces = quicksands.map(centreOf);
  return [
    {
      hint: { text: 'Pull the lever: the gate stays shut for a while', control: 'use' },
      isNeeded: (): boolean => game.machinery.gateAt(body.position) !== undefined,
      isDone: happened('lever'),
    },
    {
      hint: { text: 'Throw the decoy: creatures go for whichever of you is nearer', control: 'primary' },
      isNeeded: (): boolean => game.decoy.state === 'ready' && isHunted(),
      isDone: happened('throw'),
    },
    {
      hint: { text: 'When a creature raises its fists, get clear of the slam' },
      isNeeded: isHunted,
      isDone: happened('strike'),
    },
    {
      hint: { text: 'Slip through the torchlit slits: no creature fits' },
      isNeeded: (): boolean => isWithin(NEAR, slitPlaces),
      isDone: (): boolean => isWithin(AT, slitPlaces),
    },
    {
      hint: { text: 'Dash or jump through fire. A burnt creature will not cross it again', control: 'jump' },
      isNeeded: (): boolean => isWithin(NEAR, firePlaces),
      isDone: (): boolean => isWithin(2 * AT, firePlaces),
    },
    {
      hint: { text: 'Dark quicksand slows you, and them' },
      isNeeded: (): boolean => isWithin(NEAR, quicksandPlaces),
      isDone: (): boolean => body.surface.name === QUICKSAND.name,
    },
    {
      hint: { text: 'Ride the ferry over the chasm, or find a plank' },
      isNeeded: (): boolean => isWithin(NEAR, ferryDocks),
      isDone: (): boolean => body.surface.drift !== undefined,
    },
  ];
}

import { distance, distanceAcross, type Vec3 } from 'hotfoot/math';
import type { Lift } from '../fixtures/lift.ts';
import type { Game, Hint } from '../game.ts';
import type { HintSpot } from '../layout/layout.ts';
import type { Lesson } from '../rules/hints.ts';

/** How near a lift is, in metres, when its hint shows. */
const LIFT_IN_SIGHT = 5;

const MOVE_HINTS: Readonly<Record<HintSpot['move'], Hint>> = {
  jump: { text: 'Hold to jump the gap at a run', control: 'jump' },
  climb: { text: 'Run at the ledge, and hold to climb it', control: 'jump' },
  slide: { text: 'Slide under at a run', control: 'slide' },
  fall: { text: 'Run off the edge: no drop hurts you' },
  ladder: { text: 'Keep running at the ladder to climb it', control: 'move' },
  vault: { text: 'Vault the low wall at a run: you lose no speed', control: 'jump' },
  'wall-run': { text: 'Keep by the gold marks, and run on along the wall', control: 'move' },
};

/** A hint shows this far from its spot, on the same storey. */
const SPOT_RADIUS = 4;
const SPOT_RISE = 1.5;
/** How close an enemy comes before the player is told how to dodge. */
const DANGER_DISTANCE = 10;

/** How to run, at once, and how to dodge, when an enemy is near. */
export function basicLessons(game: Game): Lesson[] {
  const { body } = game.player;
  const run: Lesson = {
    hint: { text: 'Run', control: 'move' },
    isNeeded: (): boolean => true,
    isDone: (): boolean => body.state === 'run',
  };
  const dodge: Lesson = {
    hint: { text: 'When a chaser winds up, get clear or slide under the grab', control: 'slide' },
    isNeeded: (): boolean =>
      game.enemies.some(
        (enemy) => enemy.kind === 'chaser' && distance(enemy.body.position, body.position) < DANGER_DISTANCE,
      ),
    isDone: (): boolean => game.events.some(({ kind }) => kind === 'strike') && game.safeSeconds === 0,
  };
  return [run, dodge];
}

/** One lesson for each move that has spots. It is learnt on leaving one after the move, since a try may fall short. */
export function moveLessons({ player: { body } }: Game, spots: readonly HintSpot[]): Lesson[] {
  const isAt = (place: Vec3): boolean =>
    distanceAcross(body.position, place) < SPOT_RADIUS && Math.abs(body.position.y - place.y) < SPOT_RISE;
  return [...new Set(spots.map(({ move }) => move))].map((move): Lesson => {
    const isNeeded = (): boolean => spots.some((spot) => spot.move === move && isAt(spot.position));
    let hasTried = false;
    const isDone = (): boolean => {
      hasTried ||= body.state === move && isNeeded();
      return hasTried && !isNeeded();
    };
    return { hint: MOVE_HINTS[move], isNeeded, isDone };
  });
}

export function liftLesson({ player: { body } }: Game, lift: Lift): Lesson {
  return {
    hint: { text: 'Wait beside the lift, and ride it to the top of the tower' },
    isNeeded: (): boolean => body.position.y < 1 && lift.covers(body.position, LIFT_IN_SIGHT),
    isDone: (): boolean => body.grounded && body.position.y > 1 && lift.covers(body.position, 0),
  };
}

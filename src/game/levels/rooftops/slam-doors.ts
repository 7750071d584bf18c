import { agreement, distance, type Vec3 } from 'hotfoot/math';
import type { Enemy } from '../../actor.ts';
import type { ChaseGame } from '../../chase/chase-game.ts';
import { type Input, Press } from '../../input.ts';
import { DIRECTIONS } from '../../layout/frame.ts';
import type { Piece } from '../../layout/layout.ts';
import type { Lesson } from '../../rules/hints.ts';
import { SlamDoor } from './slam-door.ts';

/** The watch-mode runner slams a door once it is this far through, on an enemy that is this near. Metres. */
const CLEAR_OF_DOOR = 1;
const SHUT_OUT_DISTANCE = 15;

/** A level's doors, as the player works them. */
export class SlamDoors {
  readonly all: readonly SlamDoor[];
  readonly lesson: Lesson = {
    hint: { text: 'Slam the door behind you: it holds for a while', control: 'use' },
    isNeeded: (): boolean => this.atHand?.isOpen === true,
    isDone: (): boolean => this.game.events.some(({ kind }) => kind === 'door-slam'),
  };
  private readonly use = new Press();

  constructor(
    private readonly game: ChaseGame,
    doorways: readonly Piece[],
  ) {
    this.all = doorways.map((doorway) => new SlamDoor(game.navigation, doorway, game.round));
  }

  get atHand(): SlamDoor | undefined {
    return this.all.find((door) => door.isWithinReachOf(this.game.player.body.position));
  }

  /** Call before the navigation's update. The watch-mode runner goes by where its `pursuers` are. */
  tick(input: Input, pursuers: readonly Enemy[]): void {
    const { atHand } = this;
    const isUsing = this.game.player.agent ? atHand !== undefined && this.isWorthSlamming(atHand, pursuers) : input.use;
    if (this.use.update(isUsing)) atHand?.toggle();
    for (const door of this.all) door.tick();
  }

  reset(): void {
    for (const door of this.all) door.reset();
  }

  dispose(): void {
    for (const door of this.all) door.dispose();
  }

  /** When the runner is leaving it, and an enemy on the other side is coming. */
  private isWorthSlamming({ isOpen, position: threshold, doorway }: SlamDoor, pursuers: readonly Enemy[]): boolean {
    const { position, velocity } = this.game.player.body;
    const through = DIRECTIONS[doorway.facing ?? 'south'];
    const beyond = (point: Vec3): number => agreement(point, through) - agreement(threshold, through);
    const isLeaving = Math.abs(beyond(position)) > CLEAR_OF_DOOR && beyond(position) * agreement(velocity, through) > 0;
    const isBehind = ({ body }: Enemy): boolean =>
      beyond(body.position) * beyond(position) < 0 && distance(body.position, threshold) < SHUT_OUT_DISTANCE;
    return isOpen && isLeaving && pursuers.some(isBehind);
  }
}

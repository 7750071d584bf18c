import type { Bounds, Vec3 } from 'hotfoot/math';
import type { Step } from '../../src/core/moves/move.ts';
import type { Actor, Enemy } from '../../src/game/actor.ts';
import type { Game } from '../../src/game/game.ts';
import { StuckDetector } from './stuck-detector.ts';

export interface Totals {
  catches: number;
  stuck: number;
  /** Bodies that left the level. */
  lost: number;
  /** How often enemies began each move. */
  moves: Record<string, number>;
}

/** The sky is open, and a coordinate that is not a number is outside. */
function isInside({ min, max }: Bounds, { x, y, z }: Vec3): boolean {
  return x >= min.x && x <= max.x && z >= min.z && z <= max.z && y >= min.y;
}

function describePlace({ x, y, z }: Vec3): string {
  return `(${[x, y, z].map((metres) => metres.toFixed(2)).join(', ')})`;
}

/** Counts what happens in a game, and describes each fault to `onFault`. */
export class Tally {
  readonly totals: Totals = { catches: 0, stuck: 0, lost: 0, moves: { jump: 0, climb: 0, fall: 0, slide: 0 } };
  private readonly detector = new StuckDetector();
  private readonly lastMoves = new WeakMap<Enemy, Step | string | undefined>();
  private readonly outside = new WeakSet<Actor>();

  constructor(
    private readonly game: Game,
    private readonly onFault: (description: string) => void,
  ) {}

  /** Call after each tick. */
  count(): void {
    const { game, totals } = this;
    for (const event of game.events) {
      if (event.kind === 'caught' && event.actor) totals.catches++;
    }
    this.checkBounds(game.player);
    for (const enemy of game.enemies) {
      this.checkBounds(enemy);
      this.countMove(enemy);
      if (!this.detector.isStuck(enemy)) continue;
      totals.stuck++;
      this.report('stuck', enemy, `, ${enemy.pursuit}, move ${enemy.move ?? 'none'}`);
    }
  }

  private checkBounds(actor: Actor): void {
    if (isInside(this.game.bounds, actor.body.position)) {
      this.outside.delete(actor);
    } else if (!this.outside.has(actor)) {
      this.outside.add(actor);
      this.totals.lost++;
      this.report('lost', actor);
    }
  }

  private countMove(enemy: Enemy): void {
    const { move } = enemy;
    // The step tells a move from one of the same name that follows it at once.
    const current = move && (enemy.agent?.core.move ?? move);
    if (current === this.lastMoves.get(enemy)) return;
    this.lastMoves.set(enemy, current);
    if (move) this.totals.moves[move] = (this.totals.moves[move] ?? 0) + 1;
  }

  private report(fault: string, actor: Actor, details = ''): void {
    const { enemies, player } = this.game;
    const who = actor === player ? 'the player' : `${actor.kind} ${enemies.indexOf(actor as Enemy)}`;
    const where = `at ${describePlace(actor.body.position)}, state ${actor.body.state}${details}`;
    this.onFault(`${fault}: ${who} ${where}; the player is at ${describePlace(player.body.position)}`);
  }
}

import type { Actor, Enemy } from '../../src/game/actor.ts';
import type { Game } from '../../src/game/game.ts';
import { Errands, targetOf } from './errand.ts';
import { describePlace, type Fault, Watcher } from './watcher.ts';

export interface Totals extends Record<Fault, number> {
  catches: number;
  /** How often enemies began each move. */
  moves: Record<string, number>;
}

const LABELS: Record<Fault, string> = {
  stuck: 'stuck',
  lost: 'lost',
  insideWalls: 'inside a wall',
  failedMoves: 'failed move',
};

export function hasFaults({ stuck, lost, insideWalls, failedMoves }: Totals): boolean {
  return stuck + lost + insideWalls + failedMoves > 0;
}

/** Counts what happens in a game, and describes each fault to `onFault`. */
export class Tally {
  readonly totals: Totals = {
    catches: 0,
    stuck: 0,
    lost: 0,
    insideWalls: 0,
    failedMoves: 0,
    moves: { jump: 0, climb: 0, fall: 0, slide: 0 },
  };
  private readonly errands: Errands;
  private readonly watchers = new Map<Actor, Watcher>();

  constructor(
    private readonly game: Game,
    private readonly onFault: (description: string) => void,
  ) {
    this.errands = new Errands(game);
  }

  /** Call after each tick. */
  count(): void {
    const { game, totals } = this;
    for (const event of game.events) {
      if (event.kind === 'caught' && event.actor) totals.catches++;
    }
    this.errands.forget();
    this.watcherOf(game.player).look();
    for (const enemy of game.enemies) this.watcherOf(enemy).look();
  }

  /** Call when a round ends, which cuts moves and errands short. */
  forgetActors(): void {
    for (const watcher of this.watchers.values()) watcher.dispose();
    this.watchers.clear();
  }

  private watcherOf(actor: Actor): Watcher {
    const watcher =
      this.watchers.get(actor) ??
      new Watcher(this.game, actor, this.errands, {
        onFault: (fault, details) => this.report(actor, fault, details),
        onMove: (name) => this.countMove(actor, name),
      });
    this.watchers.set(actor, watcher);
    return watcher;
  }

  /** A squeeze is only running with little room. */
  private countMove(actor: Actor, name: string): void {
    const { moves } = this.totals;
    if (actor !== this.game.player && name !== 'squeeze') moves[name] = (moves[name] ?? 0) + 1;
  }

  private report(actor: Actor, fault: Fault, details: string): void {
    const { enemies, player } = this.game;
    const { body, agent } = actor;
    const target = targetOf(actor);
    const who = actor === player ? 'the runner' : `${actor.kind} ${enemies.indexOf(actor as Enemy)}`;
    const facts = [
      `${who} at ${describePlace(body.position)}`,
      details,
      `state ${body.state}`,
      agent && `status ${agent.status}`,
      target && `target ${describePlace(target)}`,
    ];
    this.totals[fault]++;
    this.onFault(`${LABELS[fault]}: ${facts.filter(Boolean).join(', ')}`);
  }
}

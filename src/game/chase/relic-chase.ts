import type { Body } from 'hotfoot';
import type { Vec3 } from 'hotfoot/math';
import type { Enemy } from '../actor.ts';
import type { Counter, Dial, Exit, Relic } from '../game.ts';
import type { Input } from '../input.ts';
import type { Layout } from '../layout/layout.ts';
import type { Disposable, LevelContext } from '../level.ts';
import { RelicHunt } from '../rules/relic-hunt.ts';
import type { Arena } from './arena.ts';
import { ChaseGame } from './chase-game.ts';
import { moveLessons } from './lessons.ts';

/** Where things are in a level. */
export type Spots = Omit<Layout, 'pieces' | 'bounds'>;

/** A level's enemies, as a whole. */
export interface Hunters extends Disposable {
  /** Each one's `tick` is called after the navigation's update, to strike. */
  readonly enemies: ReadonlyArray<Enemy & { tick(player: Body): void }>;
  readonly dials?: readonly Dial[];
  /** Puts them at their spawns, for a new round. */
  muster(): void;
  /** For those whose targets change. `goals` are the places that the player may be making for. */
  aim?(player: Body, goals: readonly Vec3[]): void;
}

/** Take the relics and reach the exit before the hunters catch you three times. */
export class RelicChase extends ChaseGame {
  readonly relics: readonly Relic[];
  readonly exit: Exit;
  readonly counters: readonly Counter[] = [];
  readonly dials: readonly Dial[] | undefined;
  private readonly hunt: RelicHunt;
  private readonly hunters: Hunters;

  constructor(context: LevelContext, arena: Arena, spots: Spots, createHunters: (game: ChaseGame) => Hunters) {
    super(context, arena, spots);
    this.hunt = new RelicHunt(this.round, spots.relics, spots.exit);
    this.relics = this.hunt.relics;
    this.exit = this.hunt.exit;
    this.hints.add(...moveLessons(this, spots.hints));
    this.hunters = this.disposables.keep(createHunters(this));
    this.dials = this.hunters.dials;
    this.hunters.muster();
  }

  get enemies(): readonly Enemy[] {
    return this.hunters.enemies;
  }

  get status(): string {
    return this.hunt.status;
  }

  protected get goals(): readonly Vec3[] {
    return this.hunt.goals;
  }

  protected beforeMoving(_input: Input): void {
    this.hunters.aim?.(this.player.body, this.goals);
  }

  protected afterMoving(): void {
    const { body } = this.player;
    const { enemies } = this.hunters;
    this.hunt.tick(body.position);
    for (let index = 0; index < enemies.length; index++) enemies[index].tick(body);
  }

  protected resetLevel(): void {
    this.hunt.reset();
    this.hunters.muster();
  }
}

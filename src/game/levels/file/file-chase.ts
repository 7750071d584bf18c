import type { Level } from 'hotfoot/levels';
import { TICKS_PER_SECOND, type Vec3 } from 'hotfoot/math';
import type { Arena } from '../../chase/arena.ts';
import type { ChaseGame } from '../../chase/chase-game.ts';
import { type Hunters, RelicChase, type Spots } from '../../chase/relic-chase.ts';
import { type Input, Press } from '../../input.ts';
import type { LevelContext } from '../../level.ts';
import { Breaking } from './breaking.ts';
import { Gates } from './gates.ts';
import { Hazards } from './hazards.ts';

export interface FileArena extends Arena {
  readonly level: Level;
}

/** How often the watch-mode runner looks at what it can reach. */
const LOOK_TICKS = TICKS_PER_SECOND / 4;

/** The relic chase on a level from a file, with its gates, hazards and whatever can be broken. */
export class FileChase extends RelicChase {
  readonly level: Level;
  readonly gates: Gates;
  private readonly hazards: Hazards;
  private readonly breaking: Breaking;
  private readonly press = new Press();
  private isUsing = false;
  private reachableGoals: readonly Vec3[] | undefined;
  private ticks = 0;

  constructor(context: LevelContext, arena: FileArena, spots: Spots, createHunters: (game: ChaseGame) => Hunters) {
    super(context, arena, spots, createHunters);
    const { player, round } = this;
    this.level = arena.level;
    this.gates = new Gates(arena.level, arena.navigation, round);
    this.hazards = new Hazards(arena.level, player, round);
    this.breaking = this.disposables.keep(new Breaking(arena.level, this));
    this.teach('Pull the lever', () => this.gates.leverAt(player.body.position) !== undefined);
    this.teach('Hold to break through', () => this.breaking.isAtHand);
  }

  protected override get goals(): readonly Vec3[] {
    return this.reachableGoals ?? super.goals;
  }

  protected override beforeMoving(input: Input): void {
    super.beforeMoving(input);
    this.isUsing = input.use;
  }

  protected override afterMoving(): void {
    super.afterMoving();
    this.hazards.tick();
    if (this.exit.open) this.gates.openLastGates();
    if (this.mode === 'play') this.useHands();
    else this.helpRunner();
  }

  protected override resetLevel(): void {
    for (const part of [this.gates, this.hazards, this.breaking]) part.reset();
    this.reachableGoals = undefined;
    super.resetLevel();
    // Putting things back is nothing to be heard.
    this.round.events.length = 0;
  }

  private useHands(): void {
    const lever = this.gates.leverAt(this.player.body.position);
    if (this.press.update(this.isUsing) && lever) this.gates.pull(lever);
    this.breaking.tick(this.isUsing);
  }

  /** The watch-mode runner goes for what it can reach, and failing that for the lever of a shut gate. */
  private helpRunner(): void {
    const { gates, navigation } = this;
    const { position, grounded } = this.player.body;
    const lever = gates.leverAt(position);
    if (lever && gates.unpulledLevers.includes(lever)) gates.pull(lever);
    if (gates.levers.length === 0 || !grounded || this.ticks++ % LOOK_TICKS !== 0) return;
    const levers = gates.unpulledLevers.map((unpulled) => unpulled.position);
    this.reachableGoals = [super.goals, levers]
      .map((places) => places.filter((place) => navigation.canReach(position, place)))
      .find(({ length }) => length > 0);
  }

  private teach(text: string, isNeeded: () => boolean): void {
    this.hints.add({ hint: { text, control: 'use' }, isNeeded, isDone: () => this.isUsing && isNeeded() });
  }
}

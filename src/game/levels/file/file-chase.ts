import type { NavigationAgent } from 'hotfoot';
import type { Level } from 'hotfoot/levels';
import type { Vec3 } from 'hotfoot/math';
import { BlockWorld } from '../../../core/agents/block-world.ts';
import type { Arena } from '../../chase/arena.ts';
import { RelicChase, type Spots } from '../../chase/relic-chase.ts';
import { type Input, Press } from '../../input.ts';
import type { LevelContext } from '../../level.ts';
import { Wear } from '../siege/wear.ts';
import { Battering, STRENGTH } from './battering.ts';
import { FileHunters, type Lairs } from './file-hunters.ts';
import { Fittings } from './fittings.ts';
import { Wrecker } from './wrecker.ts';

export interface FileArena extends Arena {
  readonly level: Level;
  readonly lairs: Lairs;
}

/** The relic chase on a level from a file, with its gates, hazards and whatever can be broken. */
export class FileChase extends RelicChase {
  readonly level: Level;
  readonly fittings: Fittings;
  private readonly world: BlockWorld | undefined;
  private readonly wear: Wear | undefined;
  private readonly battering: Battering;
  private readonly wreckers = new WeakMap<NavigationAgent, Wrecker>();
  private readonly press = new Press();
  private isUsing = false;
  private open: { goals: readonly Vec3[]; version: number; places: readonly Vec3[] } | undefined;

  constructor(context: LevelContext, arena: FileArena, spots: Spots) {
    const { level, disposables, lairs } = arena;
    const navigator = arena.navigation.navigatorOf();
    const blocks = level.file.blocks?.map.volume;
    const world = blocks && disposables.keep(new BlockWorld(arena.navigation.world, navigator, blocks, STRENGTH));
    super(context, arena, spots, (game) => new FileHunters(game, lairs, world));
    this.level = level;
    this.world = world;
    this.wear = blocks && disposables.keep(new Wear(blocks));
    this.fittings = new Fittings(level.barriers, level.file.tags, this.navigation, this.round);
    this.fittings.onChange = (barrier): void => lairs.creatures?.network.recheck(barrier);
    this.battering = new Battering(this.player.body, this.fittings, blocks);
    blocks?.onEdit((edit, replaced) => {
      this.round.emit(edit.material === replaced ? 'block-hit' : 'block-broken', blocks.centreOf(edit));
    });
    const { position } = this.player.body;
    this.teach('Pull the lever', () => this.fittings.leverAt(position));
    this.teach('Hold to break through', () => this.fittings.breakableAt(position) ?? this.battering.blockAhead());
  }

  /** The watch-mode runner goes for what it can reach, and failing that for the lever of a shut gate. */
  protected override get goals(): readonly Vec3[] {
    const { fittings, open } = this;
    const navigator = this.navigation.navigatorOf();
    const goals = super.goals;
    const { position, grounded } = this.player.body;
    if (this.mode === 'play' || fittings.barriers.length === 0) return goals;
    if (open && (!grounded || (open.goals === goals && open.version === navigator.version))) return open.places;
    const levers = fittings.levers.filter(({ gates }) => gates.some(({ isOpen }) => !isOpen));
    const choices = [goals, levers.map((lever) => lever.position)].map((places) =>
      places.filter((place) => navigator.canReach(position, place)),
    );
    this.open = { goals, version: navigator.version, places: choices.find(({ length }) => length > 0) ?? goals };
    return this.open.places;
  }

  protected override beforeMoving(input: Input): void {
    super.beforeMoving(input);
    this.isUsing = input.use;
    for (const wrecker of this.activeWreckers()) wrecker.aim();
    this.world?.tick();
  }

  protected override afterMoving(): void {
    const { fittings, round } = this;
    const { body } = this.player;
    super.afterMoving();
    for (const wrecker of this.activeWreckers()) wrecker.work();
    if (this.mode === 'play') this.useHands();
    else this.pullLeversOnTheWay();
    if (body.grounded && body.surface.name === 'fire' && round.canCatch) {
      round.emit('burn', body.position);
      round.catchPlayer(body.position);
    }
    if (this.exit.open) fittings.openLastGates();
    fittings.tick([body, ...this.enemies.map((enemy) => enemy.body)]);
  }

  protected override resetLevel(): void {
    this.fittings.reset();
    this.wear?.undo();
    this.world?.tick();
    this.open = undefined;
    super.resetLevel();
    // Putting things back is nothing to be heard.
    this.round.events.length = 0;
  }

  private useHands(): void {
    const { fittings, battering } = this;
    const { position } = this.player.body;
    const isPressed = this.press.update(this.isUsing);
    if (!this.isUsing) return;
    const [lever, breakable] = [fittings.leverAt(position), fittings.breakableAt(position)];
    if (lever && isPressed) fittings.pull(lever);
    else if (breakable) battering.strikeBarrier(breakable);
    else battering.strikeBlocksAhead();
  }

  private pullLeversOnTheWay(): void {
    const lever = this.fittings.leverAt(this.player.body.position);
    if (lever?.gates.some(({ isOpen }) => !isOpen)) this.fittings.pull(lever);
  }

  /** Of the runners, the watch-mode one included. */
  private activeWreckers(): Wrecker[] {
    if (this.fittings.breakables.length === 0) return [];
    return [this.player, ...this.enemies].flatMap(({ agent, kind }) => {
      if (!agent || kind === 'sand-creature') return [];
      const wrecker = this.wreckers.get(agent) ?? new Wrecker(agent, this.fittings);
      this.wreckers.set(agent, wrecker);
      return wrecker;
    });
  }

  private teach(text: string, thingAtHand: () => unknown): void {
    const isNeeded = (): boolean => thingAtHand() !== undefined;
    this.hints.add({ hint: { text, control: 'use' }, isNeeded, isDone: () => this.isUsing && isNeeded() });
  }
}

import type { Navigation } from 'hotfoot';
import { distance, type Random, seededRandom, TICK, type Vec3 } from 'hotfoot/math';
import type { Game } from '../../game.ts';
import type { LevelContext } from '../../level.ts';
import { type Comparison, compare } from './comparison.ts';
import { isPaintable, LAB_BOUNDS } from './course.ts';
import { DEFAULT_CASE, type LabCase, MOST_SEEKERS, type Settings } from './lab-case.ts';
import { findStopped, Seeker } from './seeker.ts';
import type { Tile } from './tiles.ts';
import { Yard } from './yard.ts';

const DEFAULT_SPEED = 500;
/** A route has a hundred times fewer hops than a search has cells, so hops are shown that much more slowly. */
const CELLS_TO_A_HOP = 100;
/** In watch mode, how long the first seeker rests before the target moves on. */
const REST_SECONDS = 1.5;

export async function createLab(context: LevelContext): Promise<LabGame> {
  return new LabGame(context, await Yard.build(context.scene, DEFAULT_CASE, context.signal));
}

/** The Search Lab: a case that can be edited, searches that can be stepped, and seekers that run what they find. */
export class LabGame implements Game {
  readonly relics = [];
  readonly counters = [];
  readonly events = [];
  readonly exit = undefined;
  readonly lives = undefined;
  readonly hint = undefined;
  readonly safeSeconds = 0;
  readonly outcome = 'playing';
  readonly status = '';
  readonly bounds = LAB_BOUNDS;
  seconds = 0;

  /** Replaced, never changed, by each edit. */
  labCase = DEFAULT_CASE;
  /** Where the case's target stands on the grid as it is now. */
  target = DEFAULT_CASE.target;
  seekers: Seeker[] = [];
  isPlaying = true;
  /** Cells a second. */
  speed = DEFAULT_SPEED;
  private stepsOwed = 0;
  private restedSeconds = 0;
  private compared: { seeker: Seeker; hasTable: boolean; comparison: Comparison } | undefined;
  private readonly random: Random;

  constructor(
    private readonly context: LevelContext,
    readonly yard: Yard,
  ) {
    this.random = seededRandom(context.seed);
    yard.onRebaked = (): void => this.searchNewBake();
    this.restart();
  }

  /** The index of the seeker whose search is on show. */
  get selected(): number {
    return this.labCase.selected;
  }

  set selected(selected: number) {
    this.labCase = { ...this.labCase, selected };
  }

  get navigation(): Navigation {
    return this.yard.navigation;
  }

  /** Nobody plays here. The selected seeker stands in, so that overlays start from it. */
  get player(): Seeker {
    return this.seekers[this.selected];
  }

  get enemies(): Seeker[] {
    return this.seekers.filter((seeker) => seeker !== this.player);
  }

  get isWaitingForTable(): boolean {
    return this.labCase.settings.method === 'waypoints' && !this.yard.table;
  }

  /** Every method on the selected seeker's trip. */
  get comparison(): Comparison {
    const { player: seeker, yard } = this;
    const hasTable = yard.table !== undefined;
    if (this.compared?.seeker !== seeker || this.compared.hasTable !== hasTable) {
      this.compared = { seeker, hasTable, comparison: compare(yard, this.labCase.settings, seeker.start, this.target) };
    }
    return this.compared.comparison;
  }

  tick(): void {
    this.seconds += TICK;
    const stepsASecond = this.labCase.settings.method === 'waypoints' ? this.speed / CELLS_TO_A_HOP : this.speed;
    this.step(this.isPlaying && !this.isWaitingForTable ? stepsASecond * TICK : 0);
    for (const seeker of this.seekers) seeker.tick();
    this.navigation.update(TICK);
    findStopped(this.seekers);
    if (this.context.mode === 'watch') this.wander();
  }

  /** Puts the seekers back at their starts, and their searches at the first step. */
  restart(): void {
    const { yard, labCase } = this;
    for (const { agent } of this.seekers) agent.dispose();
    this.target = yard.pointNear(labCase.target);
    this.seekers = labCase.starts.map(
      (start) => new Seeker(yard, labCase.settings, yard.pointNear(start), this.target),
    );
    this.stepsOwed = 0;
    this.restedSeconds = 0;
  }

  /** Takes every search on by so many steps, whether or not it is playing. What cannot be taken yet is owed. */
  step(count: number): void {
    this.stepsOwed += count;
    if (this.stepsOwed < 1 || this.isWaitingForTable) return;
    const whole = Math.floor(this.stepsOwed);
    this.stepsOwed = whole === Infinity ? 0 : this.stepsOwed - whole;
    for (const { trial } of this.seekers) trial.step(whole);
  }

  /** Starts on another case, from the first step. */
  load(labCase: LabCase): void {
    this.labCase = labCase;
    this.yard.follow(labCase);
    this.restart();
  }

  moveTarget(point: Vec3): void {
    this.load({ ...this.labCase, target: this.yard.pointNear(point) });
  }

  change(changes: Partial<Settings>): void {
    const settings = { ...this.labCase.settings, ...changes };
    if (changes.method) this.load({ ...this.labCase, settings });
    else this.amend({ settings });
  }

  /** Tiles of the gap, the tunnel's wall and the ledge stay as they are. */
  paint(tiles: readonly number[], kind: Tile): void {
    const painted = [...this.labCase.map].map((old, tile) => (tiles.includes(tile) && isPaintable(tile) ? kind : old));
    const map = painted.join('');
    if (map !== this.labCase.map) this.amend({ map });
  }

  /** Adds a seeker and selects it. False if there are too many, or if one starts there already. */
  addSeeker(point: Vec3): boolean {
    const start = this.yard.pointNear(point);
    if (this.seekers.length >= MOST_SEEKERS || this.isTaken(start)) return false;
    this.amend({ starts: [...this.labCase.starts, start], selected: this.seekers.length });
    return true;
  }

  moveSeeker(index: number, point: Vec3): void {
    const start = this.yard.pointNear(point);
    if (!this.isTaken(start)) this.amend({ starts: this.labCase.starts.with(index, start) });
  }

  /** False for the last one, which stays. */
  removeSeeker(index: number): boolean {
    if (this.seekers.length === 1) return false;
    const starts = this.labCase.starts.toSpliced(index, 1);
    const selected = Math.min(this.selected > index ? this.selected - 1 : this.selected, starts.length - 1);
    this.amend({ starts, selected });
    return true;
  }

  dispose(): void {
    this.yard.dispose();
  }

  /** How many steps bring a new search to where the one on show is. */
  private get stepsShown(): number {
    const { result, stepsTaken } = this.player.trial;
    return result || this.stepsOwed === Infinity ? Infinity : stepsTaken;
  }

  private searchNewBake(): void {
    const count = this.stepsShown;
    this.restart();
    this.step(count);
  }

  private isTaken(start: Vec3): boolean {
    return this.seekers.some((seeker) => distance(seeker.start, start) === 0);
  }

  /** An edit shows its route at once, unless the search is paused part way: then it shows as many steps as before. */
  private amend(changes: Partial<LabCase>): void {
    const count = this.isPlaying ? Infinity : this.stepsShown;
    this.load({ ...this.labCase, ...changes });
    this.step(count);
  }

  private wander(): void {
    const { hasStopped, start } = this.player;
    this.restedSeconds = hasStopped ? this.restedSeconds + TICK : 0;
    if (this.restedSeconds > REST_SECONDS)
      this.moveTarget(this.navigation.getRandomReachablePoint(start, this.random) ?? start);
  }
}

import { agreement, distance, type Vec3 } from 'hotfoot/math';
import type { Enemy } from '../../actor.ts';
import { type Arena, spawnAgent } from '../../chase/arena.ts';
import { Brute } from '../../chase/brute.ts';
import { packSpawns } from '../../chase/create-chase.ts';
import { MixedPack } from '../../chase/mixed-pack.ts';
import { Pack } from '../../chase/pack.ts';
import { RelicChase } from '../../chase/relic-chase.ts';
import { type Input, Press } from '../../input.ts';
import { DIRECTIONS } from '../../layout/frame.ts';
import type { LevelContext } from '../../level.ts';
import { BRUTE_LAIR, DOORWAYS, PAD_SPOTS } from './fixtures.ts';
import { JumpPad } from './jump-pad.ts';
import { ROOFTOPS_LAYOUT } from './layout.ts';
import { rooftopsLessons } from './lessons.ts';
import { SlamDoor } from './slam-door.ts';

/** The watch-mode runner slams a door once it is this far through, on an enemy that is this near. Metres. */
const CLEAR_OF_DOOR = 1;
const SHUT_OUT_DISTANCE = 15;

/** The relic chase over the town, with its doors, its jump pads and its brute. */
export class RooftopsGame extends RelicChase {
  readonly doors: readonly SlamDoor[];
  readonly pads: readonly JumpPad[];
  private readonly use = new Press();

  constructor(context: LevelContext, arena: Arena) {
    const { navigation, disposables } = arena;
    const spawns = packSpawns(ROOFTOPS_LAYOUT.chaserSpawns, context.difficulty);
    super(context, arena, ROOFTOPS_LAYOUT, (game) => {
      const raiseBrute = (): Brute[] => [new Brute(spawnAgent(navigation, BRUTE_LAIR, { type: 'brute' }), game.round)];
      return new MixedPack(new Pack(game, spawns), raiseBrute);
    });
    this.doors = DOORWAYS.map((doorway) => disposables.keep(new SlamDoor(navigation, doorway, this.round)));
    this.pads = PAD_SPOTS.map((spot) => new JumpPad(navigation, spot, this.round));
    this.hints.add(...rooftopsLessons(this));
  }

  get doorAtHand(): SlamDoor | undefined {
    return this.doors.find((door) => door.isWithinReachOf(this.player.body.position));
  }

  protected override beforeMoving(input: Input): void {
    const { doorAtHand } = this;
    const isUsing = this.mode === 'watch' ? doorAtHand !== undefined && this.isWorthSlamming(doorAtHand) : input.use;
    if (this.use.update(isUsing)) doorAtHand?.toggle();
    for (const door of this.doors) door.tick();
    super.beforeMoving(input);
  }

  protected override afterMoving(): void {
    const actors = [this.player, ...this.enemies];
    for (const pad of this.pads) pad.tick(actors);
    super.afterMoving();
  }

  protected override resetLevel(): void {
    for (const door of this.doors) door.reset();
    super.resetLevel();
  }

  /** When the runner is leaving it, and an enemy on the other side is coming. */
  private isWorthSlamming({ isOpen, position: threshold, doorway }: SlamDoor): boolean {
    const { position, velocity } = this.player.body;
    const through = DIRECTIONS[doorway.facing ?? 'south'];
    const beyond = (point: Vec3): number => agreement(point, through) - agreement(threshold, through);
    const isLeaving = Math.abs(beyond(position)) > CLEAR_OF_DOOR && beyond(position) * agreement(velocity, through) > 0;
    const isBehind = ({ body }: Enemy): boolean =>
      beyond(body.position) * beyond(position) < 0 && distance(body.position, threshold) < SHUT_OUT_DISTANCE;
    return isOpen && isLeaving && this.enemies.some(isBehind);
  }
}

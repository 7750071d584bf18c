import { type Arena, spawnAgent } from '../../chase/arena.ts';
import { Brute } from '../../chase/brute.ts';
import { packSpawns } from '../../chase/create-chase.ts';
import { MixedPack } from '../../chase/mixed-pack.ts';
import { Pack } from '../../chase/pack.ts';
import { RelicChase } from '../../chase/relic-chase.ts';
import { Lift } from '../../fixtures/lift.ts';
import type { SlamDoor } from '../../fixtures/slam-door.ts';
import { SlamDoors } from '../../fixtures/slam-doors.ts';
import type { Input } from '../../input.ts';
import type { LevelContext } from '../../level.ts';
import { BRUTE_LAIR, DOORWAYS, LIFT_SHAFT, PAD_SPOTS } from './fixtures.ts';
import { JumpPad } from './jump-pad.ts';
import { ROOFTOPS_LAYOUT } from './layout.ts';
import { rooftopsLessons } from './lessons.ts';

/** The relic chase over the town, with its doors, its jump pads, its lift and its brute. */
export class RooftopsGame extends RelicChase {
  readonly doors: readonly SlamDoor[];
  readonly pads: readonly JumpPad[];
  readonly lift: Lift;
  private readonly slamDoors: SlamDoors;

  constructor(context: LevelContext, arena: Arena) {
    const { navigation, disposables } = arena;
    const spawns = packSpawns(ROOFTOPS_LAYOUT.chaserSpawns, context.difficulty);
    super(context, arena, ROOFTOPS_LAYOUT, (game) => {
      const raiseBrute = (): Brute[] => [new Brute(spawnAgent(navigation, BRUTE_LAIR, { type: 'brute' }), game.round)];
      return new MixedPack(new Pack(game, spawns), raiseBrute);
    });
    this.slamDoors = disposables.keep(new SlamDoors(this, DOORWAYS));
    this.doors = this.slamDoors.all;
    this.pads = PAD_SPOTS.map((spot) => new JumpPad(navigation, spot, this.round));
    this.lift = disposables.keep(new Lift(navigation, LIFT_SHAFT, this.round));
    this.hints.add(...rooftopsLessons(this, this.lift, this.slamDoors.lesson));
  }

  protected override beforeMoving(input: Input): void {
    this.slamDoors.tick(input, this.enemies);
    this.lift.tick();
    super.beforeMoving(input);
  }

  protected override afterMoving(): void {
    const actors = [this.player, ...this.enemies];
    for (const pad of this.pads) pad.tick(actors);
    super.afterMoving();
  }

  protected override resetLevel(): void {
    this.slamDoors.reset();
    this.lift.reset();
    super.resetLevel();
  }
}

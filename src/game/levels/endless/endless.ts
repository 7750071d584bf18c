import { type Vec3, vec3 } from 'hotfoot/math';
import { type Arena, bakeArena } from '../../chase/arena.ts';
import { ChaseGame } from '../../chase/chase-game.ts';
import type { Chaser } from '../../chase/chaser.ts';
import type { Counter, Relic } from '../../game.ts';
import { building, type LevelContext } from '../../level.ts';
import { HALF_WIDTH, lanePoint, plotIndexAt, TOWN_BOUNDS } from './plots.ts';
import { Pursuit } from './pursuit.ts';
import { START_BOUNDS, STREAMING_RADIUS, Town } from './town.ts';

const START = { playerSpawn: vec3(0, 0, 6), playerHeading: Math.PI };
/** The runner of watch mode makes for a lane this many plots ahead. */
const GOAL_PLOTS_AHEAD = 3;

export function createEndless(context: LevelContext): Promise<EndlessGame> {
  return building(async (disposables) => {
    const town = disposables.keep(new Town(context.scene, context.seed));
    const streaming = { around: [town.focus], radius: STREAMING_RADIUS };
    const arena = await bakeArena(context, disposables, TOWN_BOUNDS, { streaming });
    await arena.navigation.loadRegion(START_BOUNDS);
    context.signal?.throwIfAborted();
    return new EndlessGame(context, arena, town);
  });
}

/** Run north, as far as you can, before the horde catches you three times. */
export class EndlessGame extends ChaseGame {
  readonly relics: readonly Relic[] = [];
  readonly exit = undefined;
  readonly status = 'Run as far as you can';
  readonly pursuit: Pursuit;
  metres = 0;
  protected goals: readonly Vec3[] = [];
  private goalPlot = Number.NEGATIVE_INFINITY;

  constructor(
    context: LevelContext,
    arena: Arena,
    readonly town: Town,
  ) {
    super(context, arena, START);
    this.pursuit = this.disposables.keep(new Pursuit(this));
    this.pursuit.muster();
  }

  get enemies(): readonly Chaser[] {
    return this.pursuit.enemies;
  }

  get counters(): readonly Counter[] {
    return [
      { label: 'Metres', value: this.metres },
      { label: 'Chasers', value: this.enemies.length },
      { label: 'Shaken off', value: this.pursuit.shakenOff },
    ];
  }

  protected beforeMoving(): void {
    const { position } = this.player.body;
    this.town.follow(position);
    const goalPlot = plotIndexAt(position) + GOAL_PLOTS_AHEAD;
    if (this.mode !== 'watch' || goalPlot === this.goalPlot) return;
    this.goalPlot = goalPlot;
    this.goals = [lanePoint(goalPlot, (2 * this.random() - 1) * (HALF_WIDTH - 2))];
  }

  protected afterMoving(): void {
    const come = Math.floor(START.playerSpawn.z - this.player.body.position.z);
    if (this.outcome === 'playing') this.metres = Math.max(this.metres, come);
    this.pursuit.tick(this.metres);
  }

  protected resetLevel(): void {
    this.metres = 0;
    this.goals = [];
    this.goalPlot = Number.NEGATIVE_INFINITY;
    this.town.follow(this.player.body.position);
    this.pursuit.muster();
  }
}

import type { Level } from 'hotfoot/levels';
import { type Bounds, TICK, type Vec3 } from 'hotfoot/math';
import type { Player } from '../../chase/player.ts';
import { Scorch } from '../../fixtures/fire.ts';
import type { Round } from '../../rules/round.ts';

/** The points of damage from areas that cost the player a life. */
const DAMAGE_PER_LIFE = 100;
const HEALING_PER_SECOND = 10;
/** An area reaches a little beyond its meshes. */
const AREA_MARGIN = 0.5;

/** What a level does to the player: a step on fire costs a life, and so does enough damage from its areas. */
export class Hazards {
  private readonly scorch: Scorch;
  private readonly areas: readonly Bounds[];
  private damage = 0;

  constructor(
    level: Level,
    private readonly player: Player,
    private readonly round: Round,
  ) {
    this.scorch = new Scorch(player.controller, round);
    this.areas = level.tagged('area').map(({ bounds }) => bounds);
  }

  /** Call once a tick, after the navigation's update. */
  tick(): void {
    const { round, scorch } = this;
    const { grounded, surface, position } = this.player.body;
    // For sand creatures a fire is its whole bounding box, which must not hurt a player inside a ring of it.
    if (this.areas.some((bounds) => isNear(bounds, position))) scorch.tick();
    else scorch.forget();
    if (!round.canCatch) return;
    const isOnFire = grounded && surface.name === 'fire';
    this.damage = Math.max(0, this.damage + (scorch.damage || -HEALING_PER_SECOND * TICK));
    if (isOnFire) round.emit('burn', position);
    if (!isOnFire && this.damage < DAMAGE_PER_LIFE) return;
    round.catchPlayer(position);
    this.reset();
  }

  reset(): void {
    this.damage = 0;
  }
}

function isNear({ min, max }: Bounds, point: Vec3): boolean {
  return (['x', 'y', 'z'] as const).every(
    (axis) => point[axis] > min[axis] - AREA_MARGIN && point[axis] < max[axis] + AREA_MARGIN,
  );
}

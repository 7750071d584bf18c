import type { GivenLink } from '../../moves/given-link.ts';
import type { DigSite } from '../../search/dig/dig-site.ts';
import { type Bounds, isWithin, type Vec3 } from '../../vec3.ts';
import { AREA_MARGIN, type Area, areaContains, areaCrosses } from '../../world/area.ts';
import type { Door } from '../../world/door.ts';
import type { Mover } from '../../world/mover.ts';
import type { Obstacle } from '../movers/obstacle.ts';
import type { Platform } from '../movers/platform.ts';

/** What makes the same world cost one agent more than another. */
export interface Traveller {
  /** By the name of an area, its cost instead of the area's own. */
  readonly areaCosts: Readonly<Record<string, number>>;
  /** The most damage that a route may do. */
  readonly damageBudget: number;
  /** The share of its run speed at which it runs. */
  readonly pace: number;
}

export const ANYONE: Traveller = { areaCosts: {}, damageBudget: Number.POSITIVE_INFINITY, pace: 1 };

/** The factor on a second of plain running in an area. Infinity forbids it. */
export function priceOf(area: Area, { areaCosts, damageBudget }: Traveller): number {
  if (area.damagePerSecond > 0 && damageBudget === 0) return Number.POSITIVE_INFINITY;
  return (Object.hasOwn(areaCosts, area.name) ? areaCosts[area.name] : area.cost) / area.speed;
}

/** All that has been said to the world besides its solids. Every agent type and planner reads the same ones. */
export class Features {
  readonly areas: Area[] = [];
  readonly doors: Door[] = [];
  readonly links: GivenLink[] = [];
  readonly platforms: Platform[] = [];
  /** Those that are followed as they move. */
  readonly obstacles: Obstacle[] = [];
  readonly blocks: DigSite[] = [];
  /** The colliders that no bake knows of. */
  readonly movers: Mover[] = [];
  /** Where the colliders have changed and the graphs have yet to follow. */
  readonly pendingChanges: Bounds[] = [];
  /** Whether the graphs have the ground at a point. In a streamed world they may not. */
  isLoaded: (point: Vec3) => boolean = () => true;

  forbids(feet: Vec3, traveller: Traveller): boolean {
    return this.areas.some((area) => priceOf(area, traveller) === Infinity && areaContains(area, feet));
  }

  /** Whether a straight run touches an area that the traveller has reason to stay out of. */
  mindsRun(from: Vec3, to: Vec3, traveller: Traveller): boolean {
    for (const area of this.areas) {
      const hurts = area.damagePerSecond > 0 && traveller.damageBudget < Infinity;
      if ((hurts || priceOf(area, traveller) > 1) && areaCrosses(area, from, to, AREA_MARGIN)) return true;
    }
    return false;
  }

  /** Whether the box round a line comes within `reach` metres of a pending change. */
  crossesPendingChange(from: Vec3, to: Vec3, reach: number): boolean {
    for (const { min, max } of this.pendingChanges) {
      if (Math.max(from.x, to.x) < min.x - reach || Math.min(from.x, to.x) > max.x + reach) continue;
      if (Math.max(from.z, to.z) < min.z - reach || Math.min(from.z, to.z) > max.z + reach) continue;
      if (Math.max(from.y, to.y) >= min.y - reach && Math.min(from.y, to.y) <= max.y + reach) return true;
    }
    return false;
  }

  /** Whether a solid mover may be within `reach` metres of the point. */
  isNearMover(point: Vec3, reach: number): boolean {
    for (const { isSolid, bounds } of this.movers) if (isSolid && isWithin(bounds, point, reach)) return true;
    return false;
  }
}

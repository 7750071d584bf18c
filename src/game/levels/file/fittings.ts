import type { Navigation } from 'hotfoot';
import type { Barrier } from 'hotfoot/levels';
import { type Bounds, clamp, distance, type Vec3, vec3 } from 'hotfoot/math';
import { NONE } from '../../../core/graph/graph-fields.ts';
import { nearestPlace } from '../../../core/graph/nearest-place.ts';
import type { Round } from '../../rules/round.ts';

/** From the chest to the nearest point of what is pulled or struck. */
export const ARM_REACH = 1.3;
const CHEST_HEIGHT = 1;

export function nearestIn({ min, max }: Bounds, { x, y, z }: Vec3): Vec3 {
  return vec3(clamp(x, min.x, max.x), clamp(y, min.y, max.y), clamp(z, min.z, max.z));
}

/** Metres from the chest of a body at `feet` to a barrier. */
export function gapTo({ bounds }: Barrier, feet: Vec3): number {
  const chest = vec3(feet.x, feet.y + CHEST_HEIGHT, feet.z);
  return distance(chest, nearestIn(bounds, chest));
}

/** The things that can be broken. */
export class Fittings {
  private readonly damage = new Map<Barrier, number>();

  constructor(
    private readonly barriers: readonly Barrier[],
    private readonly navigation: Navigation,
    private readonly round: Round,
  ) {}

  get breakables(): Barrier[] {
    return this.barriers.filter(({ tag, isOpen }) => tag.role === 'breakable' && !isOpen);
  }

  durabilityLeft(barrier: Barrier): number {
    return (barrier.tag.durability ?? Number.POSITIVE_INFINITY) - (this.damage.get(barrier) ?? 0);
  }

  breakableAt(feet: Vec3): Barrier | undefined {
    return this.breakables.find((barrier) => gapTo(barrier, feet) < ARM_REACH);
  }

  /** The nearest place within arm's reach of a barrier to which a body can get, if there is one. */
  approachTo(barrier: Barrier, feet: Vec3): Vec3 | undefined {
    const { graph, islands } = this.navigation.navigatorOf();
    const start = this.navigation.navigatorOf().locate(feet)?.place;
    if (start === undefined) return undefined;
    const { min, max } = barrier.bounds;
    const isBeside = (place: number): boolean =>
      gapTo(barrier, graph.pointOf(place)) < ARM_REACH / 2 && islands.canReach(start, place);
    const place = nearestPlace(graph, nearestIn(barrier.bounds, feet), isBeside, distance(min, max) + ARM_REACH);
    return place === NONE ? undefined : graph.pointOf(place);
  }

  strike(barrier: Barrier, from: Vec3, damage: number): void {
    if (barrier.isOpen) return;
    this.damage.set(barrier, (this.damage.get(barrier) ?? 0) + damage);
    const isBroken = this.durabilityLeft(barrier) <= 0;
    const struck = nearestIn(barrier.bounds, vec3(from.x, from.y + CHEST_HEIGHT, from.z));
    this.round.emit(isBroken ? 'block-broken' : 'block-hit', struck);
    if (isBroken) barrier.isOpen = true;
  }

  reset(): void {
    this.damage.clear();
    for (const barrier of this.barriers) if (barrier.tag.role === 'breakable') barrier.isOpen = false;
  }
}

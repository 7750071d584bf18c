// Which areas and doors lie on a straight run, and what the run then costs.
import type { Profile } from '../../motor/profile.ts';
import type { Passage } from '../../search/waypoints/graph.ts';
import { distance, lerp, type Vec3, vec3 } from '../../vec3.ts';
import { areaContains, areaCrosses, boxCrosses, boxOf, spanInBox } from '../../world/area.ts';
import type { Door } from '../../world/door.ts';
import type { Capsule } from '../../world/probe.ts';
import type { Features, Traveller } from '../navigator/features.ts';
import { damageRateOf, priceOfZone, type Zone } from '../navigator/zoning.ts';

/** A part of a run that lies in one zone. A share of 0 only brushes it, which matters if it is forbidden. */
export interface Crossing {
  readonly zone: Zone;
  readonly share: number;
}

/** Finds the crossings of one body's runs. */
export class CrossingFinder {
  constructor(
    private readonly features: Features,
    private readonly profile: Profile,
    private readonly body: Capsule,
    /** How many metres the body may stray from its line. */
    private readonly margin: number,
  ) {}

  along(from: Vec3, to: Vec3): Crossing[] {
    const crossings = this.areasAlong(from, to);
    const doors = this.features.doors.filter((door) => this.isInTheWay(door, from, to));
    if (doors.length === 0) return crossings;
    const share = Math.min(1, (2 * this.body.radius) / distance(from, to));
    return [...crossings, { zone: { areas: [], doors, profile: this.profile }, share }];
  }

  /** For placing waypoints: one bit for areas, and one for doors. */
  readonly kindAlong = (from: Vec3, to: Vec3): number =>
    this.along(from, to).reduce((kind, { zone }) => kind | (zone.doors.length > 0 ? 2 : 1), 0);

  private areasAlong(from: Vec3, to: Vec3): Crossing[] {
    const near = this.features.areas.filter((area) => areaCrosses(area, from, to, this.margin));
    if (near.length === 0) return [];
    const borders = near.flatMap(({ boxes }) => boxes.flatMap((box) => spanInBox(box, from, to) ?? []));
    const cuts = [...new Set([0, 1, ...borders])].sort((a, b) => a - b);
    const parts = cuts.slice(1).map((end, index): Crossing => {
      const middle = lerp(vec3(), from, to, (cuts[index] + end) / 2);
      const areas = near.filter((area) => areaContains(area, middle));
      return { zone: { areas, doors: [], profile: this.profile }, share: end - cuts[index] };
    });
    return [{ zone: { areas: near, doors: [], profile: this.profile }, share: 0 }, ...parts];
  }

  private isInTheWay({ mover }: Door, from: Vec3, to: Vec3): boolean {
    const { body } = this;
    const { min, max } = mover.bounds;
    const reach = boxOf({ min: vec3(min.x, min.y - body.top, min.z), max });
    if (!boxCrosses(reach, from, to, body.radius)) return false;
    return mover.probe.nearest(body, to, 0) !== undefined || mover.probe.sweep(body, from, to) !== undefined;
  }
}

/** `metres` is what the way would cost with nothing on it. */
export function passageOver(
  metres: number,
  crossings: readonly Crossing[],
  traveller: Traveller,
  runSpeed: number,
): Passage {
  let cost = metres;
  let damage = 0;
  for (const { zone, share } of crossings) {
    const price = priceOfZone(zone, traveller);
    if (price === Infinity) return { cost: Infinity, damage: 0 };
    cost += metres * share * (price - 1);
    damage += (metres / runSpeed) * share * damageRateOf(zone);
  }
  return { cost, damage };
}

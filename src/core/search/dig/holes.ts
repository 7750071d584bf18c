import { PROOF_MARGIN } from '../../motor/body-shapes.ts';
import type { Profile } from '../../motor/profile.ts';
import { type Bounds, intersects, union, type Vec3, vec3 } from '../../vec3.ts';
import { type Area, areaCrosses } from '../../world/area.ts';
import type { DigSite } from './dig-site.ts';

/** Who digs, and what it has to mind besides blocks. Holes that are not dug yet lie in no zone of the graph. */
export interface Digger {
  readonly profile: Profile;
  /** Each with the factor on the seconds spent in it. */
  readonly areas: ReadonlyArray<{ area: Area; price: number }>;
  readonly shutDoors: readonly Bounds[];
}

/** Where a digger's feet could be: on a floor, in the middle of a square column of blocks. */
export interface Stance extends Vec3 {
  /** Of the column, in metres. */
  readonly side: number;
}

/** Room on each side of a body in the hole that it digs. */
const ELBOW_ROOM = 2 * PROOF_MARGIN;
const NO_STANCES: readonly Stance[] = [];

/** The side, in blocks, of the narrowest column that a body fits in. */
function blocksAcross({ radius }: Profile, blockSize: number): number {
  return Math.ceil((2 * (radius + ELBOW_ROOM)) / blockSize);
}

/** How many cells around a volume a body needs, to dig into it from outside and to come out again. */
export function marginFor(profile: Profile, blockSize: number): number {
  return Math.max(2 * blocksAcross(profile, blockSize), Math.ceil(profile.height / blockSize) + 1);
}

/** The holes in which one digger could stand, dug or not, over all volumes. A tunnel goes on from one to the next. */
export class Holes {
  private readonly height: number;
  private readonly hardestPerCubicMetre: number;

  constructor(
    private readonly sites: readonly DigSite[],
    private readonly digger: Digger,
  ) {
    this.height = digger.profile.height + ELBOW_ROOM;
    const densities = sites.flatMap(({ volume, blockSize }) =>
      volume.materials.map(({ durability }) => durability / blockSize ** 3),
    );
    this.hardestPerCubicMetre = densities.filter(Number.isFinite).reduce((a, b) => Math.max(a, b), 0);
  }

  /** For feet on the ground: their stance on the columns of each volume that is at hand. */
  stancesAt(feet: Vec3): readonly Stance[] {
    let stances = NO_STANCES;
    for (const { surroundings, origin, blockSize } of this.sites) {
      if (!isOver(surroundings, feet.x, feet.z) || feet.y < surroundings.min.y || feet.y > surroundings.max.y) continue;
      const side = blocksAcross(this.digger.profile, blockSize) * blockSize;
      stances = [
        ...stances,
        { x: middleOf(feet.x, origin.x, side), y: feet.y, z: middleOf(feet.z, origin.z, side), side },
      ];
    }
    return stances;
  }

  /** The stance on the first floor at or under a point. */
  landingUnder(x: number, y: number, z: number, side: number, lowest: number): Stance | undefined {
    let floor = -Infinity;
    for (const site of this.sites) {
      if (!isOver(site.surroundings, x, z) || y < site.surroundings.min.y) continue;
      floor = Math.max(floor, site.floorUnder(vec3(x, y, z), lowest));
    }
    return floor > -Infinity ? { x, y: floor, z, side } : undefined;
  }

  /** What has to be broken to get from one stance to the next. `isInHole`: the first will have been dug by then. */
  durabilityBetween(from: Stance, to: Stance, isInHole: boolean, centres?: Vec3[]): number {
    const [here, there] = this.roomFor(from, to);
    let durability = 0;
    for (const site of this.sites) {
      // The roof of a hole is in the way only of a step up.
      if ((isInHole && to.y <= from.y) || !intersects(site.bounds, here)) continue;
      const { origin, blockSize } = site;
      const roof = origin.y + Math.ceil((from.y + this.height - origin.y) / blockSize) * blockSize;
      durability += site.durabilityIn(isInHole ? raised(here, roof) : here, centres);
    }
    for (const site of this.sites) if (intersects(site.bounds, there)) durability += site.durabilityIn(there, centres);
    return durability;
  }

  /** By what is not blocks: the level's other solids, and shut doors. */
  isObstructedBetween(from: Stance, to: Stance): boolean {
    const { profile, shutDoors } = this.digger;
    const [here, there] = this.roomFor(from, to);
    const overhead = raised(here, from.y + this.height);
    const ahead = raised(there, to.y + Math.min(profile.stepHeight, (there.max.y - to.y) / 2));
    if (this.isObstructed(ahead) || (to.y > from.y && this.isObstructed(overhead))) return true;
    return shutDoors.some((door) => intersects(door, union(this.bodyAt(from), this.bodyAt(to))));
  }

  /** The factor on the seconds of a dig. It is never below 1, which the search's estimate counts on. */
  priceBetween(from: Stance, to: Stance): number {
    const { areas, profile } = this.digger;
    let product = 1;
    for (const { area, price } of areas) if (areaCrosses(area, from, to, profile.radius)) product *= price;
    return Math.max(1, product);
  }

  /** For a tunnel through the hardest material that can be broken. */
  mostSecondsPerMetre({ side }: Stance): number {
    return (this.hardestPerCubicMetre * side * this.height) / this.digger.profile.digRate;
  }

  /** The room that a dig needs in the column that it leaves, and in the one that it enters. */
  private roomFor(from: Stance, to: Stance): [Bounds, Bounds] {
    const top = Math.max(from.y, to.y) + this.height;
    const isStraightDown = from.x === to.x && from.z === to.z;
    return [columnAt(from, from.side / 2, top), columnAt(to, to.side / 2, isStraightDown ? from.y : top)];
  }

  private isObstructed(box: Bounds): boolean {
    return this.sites.some((site) => intersects(site.surroundings, box) && site.isObstructed(box));
  }

  private bodyAt(feet: Vec3): Bounds {
    const { radius, height } = this.digger.profile;
    return raised(columnAt(feet, radius, feet.y + height), feet.y + ELBOW_ROOM);
  }
}

/** Along one axis: the middle of the column that holds `at`, where columns begin at `start`. */
function middleOf(at: number, start: number, side: number): number {
  return start + (Math.floor((at - start) / side) + 0.5) * side;
}

function columnAt({ x, y, z }: Vec3, half: number, top: number): Bounds {
  return { min: vec3(x - half, y, z - half), max: vec3(x + half, top, z + half) };
}

function raised({ min, max }: Bounds, bottom: number): Bounds {
  return { min: vec3(min.x, bottom, min.z), max };
}

function isOver({ min, max }: Bounds, x: number, z: number): boolean {
  return x > min.x && x < max.x && z > min.z && z < max.z;
}

import type { PlaceGraph } from '../../graph/place-graph.ts';
import { NO_ZONES, type PackedZones, type Prices, unpackZones, type ZoneMap } from '../../graph/zones.ts';
import type { Profile } from '../../motor/profile.ts';
import type { GivenLink } from '../../moves/given-link.ts';
import type { Area } from '../../world/area.ts';
import type { Door } from '../../world/door.ts';
import { priceOf, type Traveller } from './features.ts';
import type { Stamp } from './stamps.ts';

export type Feature = Area | Door | GivenLink;

/** What lies on a place or a link. */
export interface Zone {
  readonly areas: readonly Area[];
  readonly doors: readonly Door[];
  readonly link?: GivenLink;
  /** Of the agent type whose graph it is on. */
  readonly profile: Profile;
}

/** Stands for the wait at a door that opens on request, so that an open one is preferred. */
const REQUEST_PRICE = 3;

/** Sorts one graph's places and links into zones by the features that cover them, and prices the zones. */
export class Zoning {
  map: ZoneMap;
  packed: PackedZones = NO_ZONES;
  private zones: Zone[];
  private readonly stamps = new Map<Feature, Stamp>();

  constructor(
    private readonly graph: PlaceGraph,
    profile: Profile,
  ) {
    this.zones = [{ areas: [], doors: [], profile }];
    this.map = unpackZones(NO_ZONES, graph.placeCount, graph.linkCount);
  }

  stampOf(feature: Feature): Stamp | undefined {
    return this.stamps.get(feature);
  }

  /** Says whether that changes anything. It shows after the next `rebuild`. */
  set(feature: Feature, stamp: Stamp | undefined): boolean {
    const old = this.stamps.get(feature);
    if (stamp) this.stamps.set(feature, stamp);
    else this.stamps.delete(feature);
    return !isSame(old?.places, stamp?.places) || !isSame(old?.links, stamp?.links);
  }

  rebuild(): void {
    const map = unpackZones(NO_ZONES, this.graph.placeCount, this.graph.linkCount);
    const zones = this.zones.slice(0, 1);
    for (const [feature, { places, links }] of this.stamps) {
      const widened = new Map<number, number>();
      const widen = (zone: number): number => {
        const wider = widened.get(zone) ?? zones.push(withFeature(zones[zone], feature)) - 1;
        widened.set(zone, wider);
        return wider;
      };
      for (const place of places) map.ofPlace[place] = widen(map.ofPlace[place]);
      for (const link of links) map.ofLink[link] = widen(map.ofLink[link]);
    }
    const stamps = [...this.stamps.values()];
    this.zones = zones;
    this.map = map;
    this.packed = {
      places: Int32Array.from(stamps.flatMap(({ places }) => places.flatMap((row) => [row, map.ofPlace[row]]))),
      links: Int32Array.from(stamps.flatMap(({ links }) => links.flatMap((row) => [row, map.ofLink[row]]))),
    };
  }

  atPlace(place: number): Zone {
    return this.zones[this.map.ofPlace[place] ?? 0];
  }

  atLink(link: number): Zone {
    return this.zones[this.map.ofLink[link] ?? 0];
  }

  /** Undefined where there is nothing but plain ground, which searches faster. */
  pricesFor(traveller: Traveller): Prices | undefined {
    return this.zones.length > 1 ? this.zones.map((zone) => priceOfZone(zone, traveller)) : undefined;
  }

  /** Bars only what no body can pass. */
  solidPrices(): Prices {
    return this.zones.map(solidPriceOf);
  }

  /** For each zone, the points of damage in each second of plain running. */
  damageRates(): number[] {
    return this.zones.map(damageRateOf);
  }
}

export function damageRateOf({ areas }: Zone): number {
  const speed = areas.reduce((product, area) => product * area.speed, 1);
  return areas.reduce((sum, area) => sum + area.damagePerSecond, 0) / speed;
}

export function priceOfZone(zone: Zone, traveller: Traveller): number {
  let price = solidPriceOf(zone);
  for (const area of zone.areas) price *= priceOf(area, traveller);
  return price;
}

export function solidPriceOf({ doors, link, profile }: Zone): number {
  let price = link?.isEnabled === false ? Infinity : 1;
  for (const door of doors)
    if (!door.isOpen) price *= door.opensOnRequest ? REQUEST_PRICE : breakingPrice(door, profile);
  return price;
}

/** Spreads the time that breaking a door takes over the run through its doorway. Infinity for one who cannot. */
function breakingPrice({ durability, thickness }: Door, { digRate, radius, runSpeed }: Profile): number {
  return 1 + durability / digRate / ((thickness + 2 * radius) / runSpeed);
}

function withFeature(zone: Zone, feature: Feature): Zone {
  if ('boxes' in feature) return { ...zone, areas: [...zone.areas, feature] };
  return 'mover' in feature ? { ...zone, doors: [...zone.doors, feature] } : { ...zone, link: feature };
}

function isSame(a: readonly number[] = [], b: readonly number[] = []): boolean {
  return a.length === b.length && a.every((row, index) => row === b[index]);
}

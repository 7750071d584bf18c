/**
 * A zone is one combination of areas, doors and given links, by number; 0 is none of them. Each place and link lies in
 * one zone, and a search is told the price of each. So a door shuts, or a fire grows hotter, with no change to a graph.
 */
export interface ZoneMap {
  readonly ofPlace: Uint16Array;
  readonly ofLink: Uint16Array;
}

/** For each zone, the factor on the seconds spent in it. Infinity bars it. */
export type Prices = readonly number[];

/** The rows that are not in zone 0, each followed by its zone: far less to post than the whole map. */
export interface PackedZones {
  readonly places: Int32Array;
  readonly links: Int32Array;
}

export const NO_ZONES: PackedZones = { places: new Int32Array(), links: new Int32Array() };

export function unpackZones({ places, links }: PackedZones, placeCount: number, linkCount: number): ZoneMap {
  return { ofPlace: unpack(places, placeCount), ofLink: unpack(links, linkCount) };
}

export function isBarred(prices: Prices | undefined, zone: number): boolean {
  return prices?.[zone] === Number.POSITIVE_INFINITY;
}

function unpack(pairs: Int32Array, rows: number): Uint16Array {
  const zones = new Uint16Array(rows);
  for (let at = 0; at < pairs.length; at += 2) zones[pairs[at]] = pairs[at + 1];
  return zones;
}

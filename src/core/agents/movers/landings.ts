import type { BakeContext } from '../../bake/bake-context.ts';
import { nearestPlace } from '../../graph/nearest-place.ts';
import type { Profile } from '../../motor/profile.ts';
import { distance, distanceAcross, lerp, type Vec3, vec3 } from '../../vec3.ts';
import { AREA_MARGIN, type Area, areaContains } from '../../world/area.ts';
import { floorUnder } from './carry.ts';
import type { Deck } from './deck.ts';

/** A standing place beside a stop, from which a body can step on to the deck. */
export interface Landing {
  readonly stop: number;
  readonly place: number;
  readonly point: Vec3;
  /** The spot of the deck that it steps to. */
  readonly entry: Vec3;
  /** Rides end at only a few of the landings, since each start needs a link to each end. */
  readonly isExit: boolean;
}

/** The widest gap between a deck and its dock that a body strides over. */
export const WIDEST_GAP = 0.7;
/** The most that a body which can jump hops up or down between them. */
const HIGHEST_HOP = 0.8;
/** How far from the deck a landing may be, besides the body's width. */
const REACH = 2;
/** Landings keep this many metres apart, and exits this many, unless no run joins them. */
const SPACING = 0.9;
const EXIT_SPACING = 2.5;
const LOOK_SPACING = 0.1;

export function highestHop({ stepHeight, jumpHeight }: Profile): number {
  return Math.max(stepHeight, Math.min(jumpHeight, HIGHEST_HOP));
}

export function findLandings(context: BakeContext, deck: Deck, shaft: Area, stops: readonly Vec3[]): Landing[] {
  return stops.flatMap((position, stop) => {
    const landings: Landing[] = [];
    const isServed = (point: Vec3, by: Landing[], metres: number): boolean =>
      by.some((other) => distance(other.point, point) < metres && context.standing.canRun(other.point, point));
    for (const { place, point, entry } of placesBeside(context, deck, shaft, position)) {
      if (isServed(point, landings, SPACING) || !canStepAboard(context, deck, position, point, entry)) continue;
      const exits = landings.filter(({ isExit }) => isExit);
      landings.push({ stop, place, point, entry, isExit: !isServed(point, exits, EXIT_SPACING) });
    }
    return landings;
  });
}

type Candidate = Pick<Landing, 'place' | 'point' | 'entry'> & { readonly metres: number };

/** The places outside the shaft that are about level with the deck, the nearest first. */
function placesBeside({ graph, profile, layout }: BakeContext, deck: Deck, shaft: Area, stop: Vec3): Candidate[] {
  const spots = deck.spotsFor(profile);
  if (spots.length === 0) return [];
  const middle = lerp(vec3(), spots[0], spots[spots.length - 1], 0.5);
  const size = spots.reduce((most, spot) => Math.max(most, distance(spot, middle)), 0);
  const reach = REACH + 2 * profile.radius;
  const found: Candidate[] = [];
  const consider = (place: number): boolean => {
    const point = graph.pointOf(place);
    if (areaContains(shaft, point, layout.cellSize / 2 + AREA_MARGIN)) return false;
    const beside = deck.fromStop(stop, point);
    const entry = spots.reduce((best, spot) => (distance(spot, beside) < distance(best, beside) ? spot : best));
    const metres = distanceAcross(entry, beside);
    const isBeside = metres <= reach && metres > 2 * profile.radius;
    if (isBeside && Math.abs(entry.y - beside.y) <= highestHop(profile)) found.push({ place, point, entry, metres });
    return false;
  };
  nearestPlace(graph, deck.toStop(stop, middle), consider, size + reach);
  const nearest = found.reduce((least, { metres }) => Math.min(least, metres), Infinity);
  const isInFrontRow = ({ metres }: Candidate): number => Number(metres < nearest + layout.cellSize);
  const offCentre = ({ point }: Candidate): number => distance(deck.fromStop(stop, point), middle);
  return found.sort((a, b) => isInFrontRow(b) - isInFrontRow(a) || offCentre(a) - offCentre(b));
}

/** The platform is asked where it is now, about the points that would lie the same way to it at the stop. */
function canStepAboard(
  { probe, profile, shapes }: BakeContext,
  deck: Deck,
  stop: Vec3,
  from: Vec3,
  entry: Vec3,
): boolean {
  const to = deck.toStop(stop, entry);
  const y = Math.max(from.y, to.y);
  const [start, end] = [vec3(from.x, y, from.z), vec3(to.x, y, to.z)];
  const byDeck = (point: Vec3): Vec3 => deck.toWorld(deck.fromStop(stop, point));
  if (probe.sweep(shapes.standing, start, end)) return false;
  if (deck.mover.probe.sweep(shapes.standing, byDeck(start), byDeck(end))) return false;
  const looks = Math.ceil(distanceAcross(start, end) / LOOK_SPACING);
  const below = Math.abs(from.y - to.y) + profile.stepHeight;
  for (let look = 0, gap = 0; look <= looks; look++) {
    const point = lerp(vec3(), start, end, look / looks);
    const floorY =
      floorUnder(probe, point, profile.stepHeight, below) ??
      floorUnder(deck.mover.probe, byDeck(point), profile.stepHeight, below);
    gap = floorY === undefined ? gap + LOOK_SPACING : 0;
    if (gap > WIDEST_GAP) return false;
  }
  return true;
}

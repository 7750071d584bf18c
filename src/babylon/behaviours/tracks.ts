import type { Navigator } from '../../core/agents/navigator/navigator.ts';
import { NONE } from '../../core/graph/graph-fields.ts';
import { sectorOf } from '../../core/moves/parts/sectors.ts';
import type { Flood } from '../../core/search/routes/flood.ts';
import type { Location } from '../../core/search/routes/locate.ts';
import { along, clone, directionAcross, directionOf, distance, length2d, type Vec3 } from '../../core/vec3.ts';

/** A way that a target may go, as places with the metres to each. */
export type Track = ReadonlyArray<Location & { readonly metres: number }>;

export interface Motion {
  readonly position: Vec3;
  readonly velocity: Vec3;
  /** In radians a second. */
  readonly turnRate: number;
}

/** Ways are told apart by where they are after this many seconds. */
const FORK_SECONDS = 1.3;
/** Two ways whose forks are this close are one. */
const SAME_WAY = 3;
const ARC_STRIDE = 0.5;

/** The ways out from where a flood began, the farthest one in each direction; those that go straight on first. */
export function tracksOf(flood: Flood, { graph }: Navigator, { position, velocity }: Motion): Track[] {
  const forkOf = new Map<number, number>();
  const endBySector = new Map<number, number>();
  for (const place of flood.places) {
    if (flood.costOf(place) < FORK_SECONDS) continue;
    const fork = forkOf.get(flood.parentOf(place)) ?? place;
    forkOf.set(place, fork);
    endBySector.set(sectorOf(graph.places.x[fork] - position.x, graph.places.z[fork] - position.z), place);
  }
  const ways = [...endBySector.values()].map((end) => {
    const fork = graph.pointOf(forkOf.get(end) ?? end);
    const { x, z } = directionAcross(position, fork);
    // A way that soon ends is less likely than one that goes on.
    return { end, fork, likelihood: x * velocity.x + z * velocity.z + flood.costOf(end) };
  });
  ways.sort((a, b) => b.likelihood - a.likelihood);
  return ways
    .filter(({ fork }, index) => ways.slice(0, index).every((other) => distance(other.fork, fork) > SAME_WAY))
    .map(({ end }) => {
      let metres = 0;
      let before: Vec3 | undefined;
      return flood.pathTo(end).map((place) => {
        const point = before ? graph.pointOf(place) : graph.pointNear(place, position);
        metres += distance(before ?? point, point);
        before = point;
        return { place, point, metres };
      });
    });
}

/** Where a target goes if it keeps its speed and its turn, for as long as that is over ground that the flood reached. */
export function arcOf(flood: Flood, { graph, profile }: Navigator, motion: Motion, mostMetres: number): Track {
  const speed = length2d(motion.velocity.x, motion.velocity.z);
  const track: Array<Track[number]> = [];
  let point = clone(motion.position);
  let heading = Math.atan2(motion.velocity.x, motion.velocity.z);
  for (let metres = ARC_STRIDE; metres < mostMetres; metres += ARC_STRIDE) {
    heading += (motion.turnRate * ARC_STRIDE) / speed;
    point = along(point, directionOf(heading), ARC_STRIDE);
    const place = graph.placeAt(point, profile.height);
    // Ground that takes a detour to reach lies behind a wall.
    if (place === NONE || flood.costAt({ place, point }) * profile.runSpeed > 2 * metres + profile.height) break;
    point.y = graph.places.y[place];
    track.push({ place, point: graph.pointNear(place, point), metres });
  }
  return track;
}

// What behaviours ask of the ground.
import { ANYONE, type Traveller } from '../../core/agents/navigator/features.ts';
import type { Navigator } from '../../core/agents/navigator/navigator.ts';
import { NONE } from '../../core/graph/graph-fields.ts';
import type { Flood } from '../../core/search/routes/flood.ts';
import type { Location } from '../../core/search/routes/locate.ts';
import type { Vec3 } from '../../core/vec3.ts';
import type { NavigationAgent } from '../navigation/bodies/navigation-agent.ts';
import type { Navigation } from '../navigation/navigation.ts';
import type { Target } from '../navigation/options.ts';

/** Somebody who gets about by routes. */
export interface Walker {
  readonly navigator: Navigator;
  readonly traveller: Traveller;
}

/** Somebody in mid-jump belongs to the ground within this many metres. */
const OFF_GROUND = 6;

export function walkerOf({ navigator, core }: NavigationAgent): Walker {
  return { navigator, traveller: core.journey.traveller };
}

/** An agent or a player goes by its own type. Anything else is taken to move as the default type does. */
export function walkerOfTarget(navigation: Navigation, target: Target): Walker {
  const owner = 'isDisposed' in target ? navigation.bodies.ofNode(target) : undefined;
  return { navigator: owner?.navigator ?? navigation.navigatorAsItIs(), traveller: ANYONE };
}

export function locationOf({ navigator, traveller }: Walker, point: Vec3): Location | undefined {
  return navigator.locate(point, traveller) ?? navigator.nearestLocation(point, OFF_GROUND);
}

export function placeOf(walker: Walker, point: Vec3): number | undefined {
  return locationOf(walker, point)?.place;
}

/** The seconds, at full pace, to the ground around some places. */
export function floodFrom(
  flood: Flood,
  { navigator, traveller }: Walker,
  starts: readonly Location[],
  seconds: number,
  goesOnFrom?: (place: number) => boolean,
): Flood {
  const { graph, finder } = navigator;
  const space = finder.spaceTo(starts[0].place, { prices: navigator.zoning.pricesFor(traveller) });
  return flood.run(
    { graph, space, costPerMetre: (place) => graph.places.secondsPerMetre[place] },
    starts,
    seconds,
    goesOnFrom,
  );
}

/** The place that one type has where another has `place`, or NONE. */
export function samePlace(from: Navigator, place: number, to: Navigator): number {
  if (from === to) return place;
  return to.graph.closestIn(
    from.graph.columnX(place),
    from.graph.columnZ(place),
    from.graph.places.y[place],
    to.profile.stepHeight,
  );
}

/** Tells the places that a walker can get to from `start` and come back from. */
export function roundTripsFrom({ navigator, traveller }: Walker, start: number): (place: number) => boolean {
  const { islands, zoning } = navigator;
  const there = navigator.reachableFrom(start, traveller);
  const back = islands.leadingTo(start, zoning.pricesFor(traveller));
  // Nothing leads back into a forbidden area, and nobody wants to.
  const isStartBarred = there[islands.of(start)] === 0;
  return (place) =>
    place !== NONE && there[islands.of(place)] === 1 && (isStartBarred || back[islands.of(place)] === 1);
}

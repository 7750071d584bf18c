import { NONE } from '../graph/graph-fields.ts';
import { nearestPlace } from '../graph/nearest-place.ts';
import type { Location } from '../search/routes/locate.ts';
import { copy, distance, set, type Vec3, vec3 } from '../vec3.ts';
import type { Navigator } from './navigator.ts';

/** A target that moves less than this is where it was. */
const STILL = 0.05;
/** A target that leaves the grid this close to where it last was is taken to be in mid-jump, for a while. */
const LONGEST_LEAP = 8;
const SECONDS_IN_THE_AIR = 0.8;

/** Keeps a steady place on the ground for a target that moves, hops, or is off the grid altogether. */
export class TargetTracker {
  /** Undefined only in a level without ground. */
  location: Location | undefined;
  /** The location is only the ground nearest to the target. */
  isOffGrid = false;
  private readonly lastSeen = vec3(Infinity);
  private version = NONE;
  private secondsAdrift = 0;

  constructor(private readonly navigator: Navigator) {}

  update(target: Vec3, seconds: number): void {
    const { navigator, location } = this;
    const isCurrent = this.version === navigator.version;
    if (isCurrent && this.secondsAdrift === 0 && distance(target, this.lastSeen) < STILL) return;
    copy(this.lastSeen, target);
    this.version = navigator.version;
    const found = navigator.locate(target);
    const mayBeLeaping =
      !found && isCurrent && location && !this.isOffGrid && distance(target, location.point) < LONGEST_LEAP;
    this.secondsAdrift = mayBeLeaping && this.secondsAdrift < SECONDS_IN_THE_AIR ? this.secondsAdrift + seconds : 0;
    if (this.secondsAdrift > 0) return;
    this.isOffGrid = !found;
    this.location = found ?? nearestLocation(navigator, target);
  }

  reset(): void {
    this.location = undefined;
    set(this.lastSeen, Infinity, 0, 0);
  }
}

export function nearestLocation({ graph }: Navigator, point: Vec3): Location | undefined {
  const place = nearestPlace(graph, point);
  return place === NONE ? undefined : { place, point: graph.pointOf(place) };
}

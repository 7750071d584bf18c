import { NONE } from '../graph/graph-fields.ts';
import type { PlaceReference } from '../graph/place-graph.ts';
import type { Location } from '../search/routes/locate.ts';
import { clone, copy, distance, isWithin, type Vec3, vec3 } from '../vec3.ts';
import type { Platform } from './movers/platform.ts';
import type { Traveller } from './navigator/features.ts';
import type { Navigator } from './navigator/navigator.ts';

/** A target that moves less than this is where it was. */
const STILL = 0.05;
/** A target that leaves the grid this close to where it last was is taken to be in mid-jump, for a while. */
const LONGEST_LEAP = 8;
const SECONDS_IN_THE_AIR = 0.8;
/** The farthest that a platform is taken to move in one frame. */
const FRAME_METRES = 1;

/** Keeps a steady place on the ground for a target that moves, hops, or is off the grid altogether. */
export class TargetTracker {
  /** Where the target is. Its owner keeps this up to date. */
  readonly point: Vec3;
  /** Undefined only in a level without ground. */
  location: Location | undefined;
  /** The location is only the ground nearest to the target. */
  isOffGrid = false;
  /** The platform that it stands on. The location is then one of that platform's landings. */
  platform: Platform | undefined;
  private readonly lastSeen = vec3(Infinity);
  private version = NONE;
  private reference: PlaceReference | undefined;
  private secondsAdrift = 0;

  constructor(
    private readonly navigator: Navigator,
    private readonly traveller: Traveller,
    point: Vec3,
  ) {
    this.point = clone(point);
  }

  /** Without `heedsChanges`, a change of the world alone does not move the location, whose place may then be stale. */
  update(seconds: number, heedsChanges = true): void {
    const { navigator, location, point } = this;
    const isCurrent = this.version === navigator.version;
    const holds = isCurrent || (!heedsChanges && this.version !== NONE);
    const platform = navigator.features.platforms.length > 0 ? this.platformNow() : undefined;
    const isStillThere = platform === this.platform;
    this.platform = platform;
    // One landing serves for the whole ride, or those who follow would be sent from stop to stop.
    if (platform && isStillThere && holds) return;
    if (holds && isStillThere && this.secondsAdrift === 0 && distance(point, this.lastSeen) < STILL) return;
    // A streamed world changes all the time, and that must not cut short every leap.
    const { graph } = navigator;
    const hasMoved = distance(point, this.lastSeen) >= STILL;
    const isPlaceKept =
      isCurrent || (hasMoved && this.reference !== undefined && graph.placeOf(this.reference) !== NONE);
    copy(this.lastSeen, point);
    this.version = navigator.version;
    const found = navigator.locate(point, this.traveller);
    const mayBeLeaping =
      !found && location && !this.isOffGrid && isPlaceKept && distance(point, location.point) < LONGEST_LEAP;
    this.secondsAdrift = mayBeLeaping && this.secondsAdrift < SECONDS_IN_THE_AIR ? this.secondsAdrift + seconds : 0;
    if (this.secondsAdrift > 0) return;
    this.isOffGrid = !found;
    this.location = found ?? navigator.nearestLocation(point);
    this.reference = this.location && graph.referenceTo(this.location.place);
  }

  /** For a target that has not moved to its point but has been set there. */
  forget(): void {
    this.version = NONE;
    this.reference = undefined;
  }

  /** A rider's node is a frame behind the deck, so it may seem to have left one that is under way. */
  private platformNow(): Platform | undefined {
    const { platform, point } = this;
    const isUnderWay = platform?.isInService && platform.stop === undefined;
    return isUnderWay && isWithin(platform.mover.bounds, point, FRAME_METRES)
      ? platform
      : this.navigator.platformUnder(point);
  }
}

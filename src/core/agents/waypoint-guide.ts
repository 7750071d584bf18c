import { RUN, type Step } from '../moves/move.ts';
import { canBoard, ride } from '../moves/ride.ts';
import { DAMAGING, RIDE } from '../search/waypoints/graph.ts';
import type { FoundRoute, WaypointRoute } from '../search/waypoints/query/find-route.ts';
import { TICKS_PER_SECOND } from '../time.ts';
import { along, clone, copy, directionAcross, distanceAcross, type Vec3 } from '../vec3.ts';
import type { Agent } from './agent.ts';
import type { Guide, Steering } from './guide.ts';
import { Lane } from './lane.ts';
import { PathFollower } from './path-follower.ts';
import { StallWatch } from './stall-watch.ts';
import type { WaypointNetwork } from './waypoint-network.ts';

/** Each new route starts at the best waypoint in sight, so planning often also rounds the corners. */
const REPLAN_TICKS = TICKS_PER_SECOND / 4;
/** How many metres before a waypoint the turn begins: about the room that placement leaves around one. */
const TURN = 0.4;
// In body radii.
const AT_PLACE = 0.4;
const BOARDING_REACH = 1.5;
const QUEUE_LENGTH = 8;
const QUEUE_SPACING = 2.3;

/** Guides an agent by a waypoint network, to its target or to whichever of the others is cheaper to reach. */
export class WaypointGuide implements Guide {
  /** Targets besides the agent's own, such as a decoy. */
  otherTargets: readonly Vec3[] = [];
  damageBudget = Number.POSITIVE_INFINITY;
  /** The latest route. Unless `status` is `found`, it leads as near to the agent's target as can be. */
  route: FoundRoute | undefined;
  status: WaypointRoute['status'] | undefined;
  /** The one of `otherTargets` that it is going for, if any. */
  lure: Vec3 | undefined;
  /** It is at a dock, and the platform is not in or has no room. */
  isWaitingToRide = false;
  readonly follower: PathFollower;
  private readonly stallWatch = new StallWatch();
  private readonly lanes = new WeakMap<Step, Lane>();
  private lastRide: Step | undefined;
  /** The one that it is queueing for, or riding in. */
  private lane: Lane | undefined;
  private ticksToReplan = 0;
  private plannedVersion = 0;

  constructor(private readonly network: WaypointNetwork) {
    this.follower = new PathFollower(network.beam.proof);
  }

  steer(agent: Agent, target: Vec3, steering: Steering): void {
    const { position, surface } = agent.body;
    this.isWaitingToRide = false;
    // No route starts on a platform, so a ride that was broken off is taken up again.
    if (surface.drift && this.lastRide) {
      steering.move = this.lastRide;
      return;
    }
    const isStale = this.plannedVersion !== this.network.version || this.stallWatch.hasStalled(agent);
    if (--this.ticksToReplan <= 0 || isStale) this.plan(position, target);
    steering.secondsLeft = 0;
    steering.isCutOff = this.status !== 'found';
    this.follower.steer(position, steering);
    this.approachDock(agent, steering);
  }

  noticeMoveStart(_agent: Agent, step: Step): void {
    this.lastRide = step;
    this.lane?.board(this);
  }

  noticeMoveEnd(_step: Step, hasSucceeded: boolean): void {
    if (hasSucceeded) this.switchLane(undefined);
    else this.lane?.putBack(this);
    this.ticksToReplan = 0;
  }

  reset(): void {
    this.follower.follow([]);
    this.route = undefined;
    this.status = undefined;
    this.lure = undefined;
    this.isWaitingToRide = false;
    this.ticksToReplan = 0;
    this.switchLane(undefined);
  }

  private plan(position: Vec3, target: Vec3): void {
    const { network } = this;
    this.ticksToReplan = REPLAN_TICKS;
    this.plannedVersion = network.version;
    const from = network.placeFor(position) ?? clone(position);
    const goals = [target, ...this.otherTargets].flatMap((point) => {
      const place = network.placeFor(point);
      return place ? [{ point, place }] : [];
    });
    const places = goals.map(({ place }) => place);
    const route = this.routeTo(from, places);
    const isFound = route.status === 'found';
    const nearest = isFound ? undefined : network.nearestReachable(from, target, { damageBudget: this.damageBudget });
    // In a tight spot, where no beam starts, the route that led there still leads out.
    if (!isFound && !nearest && this.route) return;
    const chosen = isFound ? goals[route.target].point : target;
    const taken = nearest ? this.routeTo(from, [nearest]) : route;
    this.status = route.status;
    this.lure = chosen === target ? undefined : chosen;
    this.route = taken.status === 'found' ? taken : undefined;
    this.follower.follow(this.route ? this.stepsOf(from, this.route) : []);
  }

  /** A body that is in harm's way already must get out of it, whatever that costs. */
  private routeTo(from: Vec3, places: readonly Vec3[]): WaypointRoute {
    const { network, damageBudget } = this;
    const route = network.findRoute(from, places, { damageBudget });
    const isTrapped = route.status === 'unreachable' && network.beam.featuresAt(from) & DAMAGING;
    return isTrapped ? network.findRoute(from, places) : route;
  }

  private stepsOf(start: Vec3, { steps }: FoundRoute): Step[] {
    return steps.map(({ point, cost, features, link }, index) => {
      const step: Step = {
        move: features & RIDE ? ride.name : RUN,
        from: steps[index - 1]?.point ?? start,
        to: point,
        via: [],
        cost: cost / this.network.profile.runSpeed,
        turn: TURN,
      };
      if (link && features & RIDE) this.lanes.set(step, Lane.of(link));
      return step;
    });
  }

  /** Near a dock it boards if it can, and otherwise takes its place in the queue. */
  private approachDock({ body: { position }, motor }: Agent, steering: Steering): void {
    const { radius } = motor.profile;
    const { steps, index } = this.follower;
    const isNear = (step: Step): boolean => distanceAcross(position, step.from) < QUEUE_LENGTH * radius;
    const step = steps.slice(index, index + 2).find((step) => this.lanes.has(step) && isNear(step));
    this.switchLane(step && this.lanes.get(step));
    if (!step || !this.lane) return;
    const ahead = this.lane.join(this);
    const place = along(step.from, queueDirection(step, position), ahead * QUEUE_SPACING * radius);
    const radiiOff = distanceAcross(position, place) / radius;
    const isSafe = !(this.network.beam.featuresAt(place) & DAMAGING);
    this.isWaitingToRide = ahead > 0 || !this.lane.isFree || !canBoard(motor, step);
    steering.move = !this.isWaitingToRide && radiiOff <= BOARDING_REACH ? step : undefined;
    steering.mode = radiiOff > AT_PLACE || !isSafe ? 'run' : 'stand';
    // Those behind give way, even if they happen to stand nearer.
    steering.secondsLeft += ahead * step.cost;
    copy(steering.aim, isSafe ? place : step.from);
  }

  private switchLane(lane: Lane | undefined): void {
    if (lane !== this.lane) this.lane?.leave(this);
    this.lane = lane;
  }
}

/** A body queues on the side that it came from, but never on that of the drop. */
function queueDirection({ from, to }: Step, position: Vec3): Vec3 {
  const [outwards, inland] = [directionAcross(from, position), directionAcross(to, from)];
  return outwards.x * inland.x + outwards.z * inland.z > 0 ? outwards : inland;
}

import { type Bake, rebakeGround } from '../bake/bake.ts';
import { type BakeContext, createBakeContext } from '../bake/bake-context.ts';
import { LinkBacklog } from '../bake/link-backlog.ts';
import { NONE } from '../graph/graph-fields.ts';
import { Islands } from '../graph/islands.ts';
import { nearestPlace } from '../graph/nearest-place.ts';
import type { PlaceGraph } from '../graph/place-graph.ts';
import { Motor } from '../motor/motor.ts';
import type { Profile } from '../motor/profile.ts';
import { RunProof } from '../motor/run-proof.ts';
import type { Move } from '../moves/move.ts';
import type { Random } from '../random.ts';
import { type Location, locate } from '../search/routes/locate.ts';
import type { RouteOptions, RouteResult } from '../search/routes/route.ts';
import { finish } from '../task.ts';
import type { Bounds, Vec3 } from '../vec3.ts';
import type { NavService, PendingRequest } from '../worker/nav-service.ts';
import type { Probe } from '../world/probe.ts';
import { Agent } from './agent.ts';
import { Avoidance } from './avoidance.ts';
import type { Guide } from './guide.ts';
import { RouteGuide } from './route-guide.ts';

/** The places from which a gradual rebake looks for links in one tick: a millisecond or two. */
const SITES_PER_TICK = 24;

/** A baked level in use: it answers queries, keeps the worker's copy up to date, and moves the agents. */
export class Navigator {
  readonly agents: Agent[] = [];
  readonly graph: PlaceGraph;
  readonly profile: Profile;
  readonly runProof: RunProof;
  /** Goes up with every edit. A place's number means the same only within one version. */
  version = 0;
  private knownIslands: Islands | undefined;
  private readonly context: BakeContext;
  private readonly backlog: LinkBacklog;
  /** The changes whose links are not all found yet. */
  private readonly unsettled: Bounds[] = [];
  private readonly avoidance = new Avoidance();

  /** A service holds one level, so each navigator needs its own. */
  constructor(
    readonly probe: Probe,
    readonly bake: Bake,
    readonly service: NavService,
  ) {
    this.graph = bake.graph;
    this.profile = bake.settings.profile;
    this.context = createBakeContext(probe, bake);
    this.backlog = new LinkBacklog(this.context);
    this.runProof = new RunProof(probe, this.profile);
    service.keepLoaded(() => {
      const { graph, profile } = this;
      service.call('routes', 'load', { layout: graph.layout, runSpeed: profile.runSpeed, graph: graph.whole() });
      graph.takeChanges();
    });
  }

  get moves(): readonly Move[] {
    return this.bake.moves as readonly Move[];
  }

  get islands(): Islands {
    this.knownIslands ??= new Islands(this.graph);
    return this.knownIslands;
  }

  locate(point: Vec3): Location | undefined {
    return locate(this.context, point);
  }

  /** The standing point nearest to any point; undefined only if there is none within `within` metres. */
  closestPoint(point: Vec3, within = Infinity): Vec3 | undefined {
    const place = nearestPlace(this.graph, point, undefined, within);
    return place === NONE ? undefined : this.graph.pointOf(place);
  }

  /** Where a body that is put at a point stands: there if it fits, and otherwise on the nearest ground. */
  groundFor(point: Vec3): Vec3 {
    const location = this.locate(point);
    const standing = location && this.graph.pointOf(location.place);
    // The very point may be too near a wall for the body.
    if (location && standing) return this.runProof.canRun(standing, location.point) ? location.point : standing;
    const nearest = this.closestPoint(point);
    if (!nearest) throw new Error('There is no ground left for an agent to stand on.');
    return nearest;
  }

  /** The same for a body that something else has moved. If it was left in open air, it falls from there. */
  startFor(point: Vec3): { feet: Vec3; isInAir: boolean } {
    const { probe, shapes, profile, floor } = this.context;
    const isClear = !probe.nearest(shapes.standing, point, 0) && !probe.isInsideSolid(point);
    const isInAir = isClear && !floor.find(point, profile.stepHeight, profile.stepHeight);
    return { feet: isInAir ? point : this.groundFor(point), isInAir };
  }

  /** Answered from connectivity, with no search. */
  canReach(from: Vec3, to: Vec3): boolean {
    const [start, goal] = [this.locate(from), this.locate(to)];
    return start !== undefined && goal !== undefined && this.islands.canReach(start.place, goal.place);
  }

  /** Each standing point that can be reached from `from` is as likely; undefined if `from` is off the grid. */
  randomReachablePoint(from: Vec3, random: Random): Vec3 | undefined {
    const start = this.locate(from);
    if (!start) return undefined;
    const { islandOf, sizes } = this.islands;
    const reachable = this.islands.reachableFrom(start.place);
    const count = sizes.reduce((sum, size, island) => sum + size * reachable[island], 0);
    let toSkip = Math.floor(random() * count);
    return this.graph.pointOf(islandOf.findIndex((island) => reachable[island] === 1 && toSkip-- === 0));
  }

  /** Calls back exactly once: at once if an end is off the grid, or on cancelling, and otherwise from the worker. */
  findRoute(from: Vec3, to: Vec3, onResult: (result: RouteResult) => void, options: RouteOptions = {}): PendingRequest {
    const [start, goal] = [this.locate(from), this.locate(to)];
    let isSettled = false;
    const settle = (result: RouteResult): void => {
      if (isSettled) return;
      isSettled = true;
      onResult(result);
    };
    const pending =
      start &&
      goal &&
      this.service.call('routes', 'route', { ...options, start: start.place, goal: goal.place }, settle);
    if (!pending) settle({ status: 'off-grid' });
    return {
      cancel: (): void => {
        pending?.cancel();
        settle({ status: 'cancelled' });
      },
    };
  }

  /** Call after the colliders within `changed` have changed. Agents whose routes pass there plan again. */
  rebake(changed: Bounds, onTooLarge?: (error: Error) => void): void {
    this.rebakeNow(changed, Infinity, onTooLarge);
  }

  /**
   * The same for a change in mid-play, which must not hold up a frame. The ground is right at once, and no link is left
   * that the change has spoilt, but new links come over the next few dozen ticks.
   */
  rebakeGradually(changed: Bounds): void {
    this.rebakeNow(changed, SITES_PER_TICK);
  }

  /** Finishes any gradual rebake at once. */
  settle(): void {
    this.workOnLinks(Infinity);
  }

  /** Adds an agent that plans its own routes. */
  addAgent(feet: Vec3): Agent<RouteGuide> {
    return this.addGuidedAgent(feet, new RouteGuide(this));
  }

  addGuidedAgent<Kind extends Guide>(feet: Vec3, guide: Kind, profile: Profile = this.profile): Agent<Kind> {
    const agent = new Agent(new Motor(this.probe, profile, feet), guide, this.moves);
    this.agents.push(agent);
    return agent;
  }

  removeAgent(agent: Agent): void {
    const index = this.agents.indexOf(agent);
    if (index >= 0) this.agents.splice(index, 1);
    agent.guide.reset();
  }

  /** Advances the service and every agent by one tick. */
  tick(): void {
    this.workOnLinks(SITES_PER_TICK);
    this.service.update();
    this.avoidance.survey(this.agents);
    for (let index = 0; index < this.agents.length; index++) {
      if (this.agents[index].isActive) this.agents[index].tick(this.avoidance);
    }
  }

  private rebakeNow(changed: Bounds, mostSites: number, onTooLarge?: (error: Error) => void): void {
    this.backlog.add(finish(rebakeGround([this.context], changed, onTooLarge))[0]);
    this.backlog.work(mostSites);
    this.unsettled.push(changed);
    this.publish(this.backlog.isEmpty ? this.unsettled.splice(0) : [changed]);
  }

  /** The worker and the agents hear of the new links together, since each patch costs them their islands. */
  private workOnLinks(mostSites: number): void {
    if (this.backlog.isEmpty) return;
    this.backlog.work(mostSites);
    if (this.backlog.isEmpty) this.publish(this.unsettled.splice(0));
  }

  private publish(changes: readonly Bounds[]): void {
    this.version++;
    this.knownIslands = undefined;
    this.service.call('routes', 'patch', this.graph.takeChanges());
    for (const changed of changes) for (const agent of this.agents) agent.guide.noticeChange?.(changed);
  }
}

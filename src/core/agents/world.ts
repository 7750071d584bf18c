import type { Bake } from '../bake/bake.ts';
import type { BakerOptions } from '../bake/jobs/baker.ts';
import { NONE } from '../graph/graph-fields.ts';
import { cellX, cellZ } from '../graph/layout.ts';
import { Motor } from '../motor/motor.ts';
import { createDig } from '../moves/dig.ts';
import type { Move } from '../moves/move.ts';
import type { Survey } from '../search/waypoints/survey/survey.ts';
import { TICK } from '../time.ts';
import type { Bounds, Vec3 } from '../vec3.ts';
import type { NavService } from '../worker/nav-service.ts';
import { areaContains } from '../world/area.ts';
import type { Door } from '../world/door.ts';
import type { Probe } from '../world/probe.ts';
import { Agent } from './agent.ts';
import { Avoidance } from './avoidance/avoidance.ts';
import { BlockWorld } from './block-world.ts';
import type { BodyController } from './body-controller.ts';
import { exitFromSolid } from './buried.ts';
import { isInDoor } from './doorways.ts';
import type { Planner } from './journey.ts';
import { Movers } from './movers/movers.ts';
import { Features } from './navigator/features.ts';
import { GraphKeeper, regionsOf } from './navigator/graph-keeper.ts';
import { Navigator } from './navigator/navigator.ts';
import { Rebaker } from './navigator/rebaker.ts';
import type { Feature } from './navigator/zoning.ts';
import { GridPlanner } from './planners/grid-planner.ts';
import { WaypointKeeper } from './planners/waypoint-keeper.ts';
import { WaypointPlanner } from './planners/waypoint-planner.ts';
import { waitForGround } from './unloaded-ground.ts';

export interface WorldOptions extends Pick<BakerOptions, 'runner' | 'coverage' | 'saved'> {
  /** The level as bodies meet it, and as it is baked: without its doors and other movers. */
  readonly probe: Probe;
  readonly fixedProbe: Probe;
  /** By the name of the agent type. */
  readonly bakes: ReadonlyMap<string, Bake>;
  /** For the types that plan by waypoints. */
  readonly surveys?: ReadonlyMap<string, Survey>;
  readonly moves: readonly Move[];
  readonly service: NavService;
}

/** A body that falls this many metres below all ground has left the level. */
const LOST_DEPTH = 10;
/** Only a body that falls this fast, in m/s, can be that low. */
const PLUMMETING_SPEED = 3;

/** A baked level in use. Whatever is said to it holds for every agent type, and it moves all the agents. */
export class World {
  readonly features = new Features();
  readonly navigators = new Map<string, Navigator>();
  readonly blocks: BlockWorld;
  readonly moves: readonly Move[];
  /** Those and the given links' moves, in a list that is kept up to date. */
  readonly playerMoves: Move[];
  readonly service: NavService;
  readonly agents: Agent[] = [];
  /** The agents and the players. */
  readonly controllers: BodyController[] = [];
  readonly movers: Movers;
  readonly rebaker: Rebaker;
  /** Told of what goes wrong in a rebake, such as a change that makes the level too large. */
  onError: (error: Error) => void = (error) => {
    throw error;
  };
  private readonly keepers: GraphKeeper[] = [];
  private readonly waypointKeepers: WaypointKeeper[] = [];
  private readonly avoidance = new Avoidance();
  private knownLowestY: number | undefined;

  constructor({ probe, fixedProbe, bakes, surveys, moves, service, ...baking }: WorldOptions) {
    this.moves = [...moves, createDig((centre) => this.blocks.breakableAt(centre))];
    this.playerMoves = [...moves];
    this.service = service;
    this.movers = new Movers(this, fixedProbe, this.avoidance);
    for (const [type, bake] of bakes) {
      const navigator = new Navigator(type, bake, { probe, features: this.features, moves: this.moves, service });
      this.navigators.set(type, navigator);
      this.keepers.push(new GraphKeeper(navigator, fixedProbe));
      const survey = surveys?.get(type);
      if (survey) this.waypointKeepers.push(new WaypointKeeper(navigator, fixedProbe, survey));
    }
    const { keepers, features } = this;
    const onRebaked = this.noticeRebake.bind(this);
    this.rebaker = new Rebaker(
      { keepers, pendingChanges: features.pendingChanges, onRebaked, onError: (error) => this.onError(error) },
      { ...baking, bakes: [...bakes.values()], probe: fixedProbe },
    );
    const [{ coverage }, { layout }] = [baking, keepers[0].context];
    if (coverage) features.isLoaded = ({ x, z }): boolean => coverage.isLoaded(cellX(layout, x), cellZ(layout, z));
    const diggers = Array.from(this.navigators.values(), ({ profile }) => profile).filter(({ digRate }) => digRate > 0);
    this.blocks = new BlockWorld(this, fixedProbe, diggers);
  }

  /** By default the agent plans routes of its own, as its type does. */
  addAgent(navigator: Navigator, feet: Vec3, planner: Planner = plannerFor(navigator)): Agent {
    const agent = new Agent(new Motor(navigator.probe, navigator.profile, feet), navigator, planner);
    this.agents.push(agent);
    this.controllers.push(agent);
    return agent;
  }

  removeBody(controller: BodyController): void {
    removeFrom(this.agents, controller);
    removeFrom(this.controllers, controller);
    controller.interrupt();
  }

  add(feature: Feature): void {
    const { areas, doors, links, movers } = this.features;
    if ('boxes' in feature) areas.push(feature);
    else if ('move' in feature) {
      links.push(feature);
      this.playerMoves.unshift(feature.move);
    } else {
      doors.push(feature);
      movers.push(feature.mover);
      this.updateDoor(feature);
    }
    this.reshape(feature);
  }

  remove(feature: Feature): void {
    const { areas, doors, links, movers } = this.features;
    for (const list of [areas, doors, links]) removeFrom(list, feature);
    if ('move' in feature) removeFrom(this.playerMoves, feature.move);
    if ('mover' in feature) removeFrom(movers, feature.mover);
    for (const keeper of this.keepers) keeper.remove(feature);
    this.rebaker.keepDetail(feature, []);
    this.publish(regionsOf(feature), true);
  }

  /** Call after a feature has moved. */
  reshape(feature: Feature): void {
    this.rebaker.keepDetail(feature, regionsOf(feature));
    for (const keeper of this.keepers) keeper.place(feature);
    // A jump pad learns where it lands only by being placed.
    this.rebaker.keepDetail(feature, regionsOf(feature));
    this.publish(regionsOf(feature), true);
  }

  /** Call after a door, a link or an area has got cheaper or dearer. No graph changes, so this is quick. */
  reprice(feature: Feature, isCheaper: boolean): void {
    if ('mover' in feature) this.updateDoor(feature);
    for (const navigator of this.navigators.values()) {
      navigator.version++;
      navigator.waypoints?.noticePrices();
    }
    this.tellAgents(regionsOf(feature), isCheaper);
  }

  /** As `Rebaker.edit`. Agents whose routes pass there plan again. */
  rebake(changed: Bounds, isGradual = false): void {
    this.blocks.noticeChange(changed);
    this.rebaker.edit(changed, isGradual);
  }

  /** Keeps a place in every cell of the regions, for one who cannot do with wide places. */
  keepDetail(owner: object, regions: readonly Bounds[]): void {
    this.rebaker.keepDetail(owner, regions);
    this.publish([], false);
  }

  /** Takes a move's links out of every graph. */
  dropLinksOf(move: string): void {
    for (const keeper of this.keepers) keeper.dropLinksOf(move);
    this.publish([], true);
  }

  /** Finishes every edit at once, in this thread. */
  settle(): void {
    this.rebaker.finish('edits');
    this.settleWaypoints();
  }

  settleWaypoints(): void {
    for (const keeper of this.waypointKeepers) keeper.settle();
  }

  /** Advances the service and every agent by one tick. Players have moved already. */
  tick(): void {
    const { agents, controllers, avoidance } = this;
    this.blocks.tick();
    this.rebaker.tick();
    for (const keeper of this.waypointKeepers) keeper.tick();
    this.service.update();
    for (const door of this.features.doors) this.updateDoor(door);
    this.movers.beginTick();
    avoidance.survey(agents);
    for (let index = 0; index < agents.length; index++) {
      if (agents[index].isActive && !waitForGround(agents[index])) agents[index].tick(avoidance);
    }
    for (let index = 0; index < controllers.length; index++) this.actOn(controllers[index]);
    this.movers.endTick();
    this.blocks.landBlows();
  }

  /** A door that is shut on somebody stays hollow until they are out, so that it neither traps nor flings them. */
  private updateDoor(door: Door): void {
    const { mover, isOpen } = door;
    if (mover.isSolid !== isOpen) return;
    mover.isSolid = !isOpen && !this.controllers.some((each) => each.isActive && isInDoor(door, each.motor));
  }

  private actOn(controller: BodyController): void {
    const { position, velocity, grounded } = controller.body;
    const { areas } = this.features;
    controller.areaSpeed = 1;
    controller.damage = 0;
    if (!controller.isActive) return;
    for (let index = 0; grounded && index < areas.length; index++) {
      if (!areaContains(areas[index], position)) continue;
      controller.areaSpeed *= areas[index].speed;
      controller.damage += areas[index].damagePerSecond * TICK;
    }
    const isPlummeting = !grounded && velocity.y < -PLUMMETING_SPEED && controller.moveName === undefined;
    if (isPlummeting && this.features.isLoaded(position) && position.y < this.lowestY - LOST_DEPTH) controller.lose();
  }

  private get lowestY(): number {
    if (this.knownLowestY !== undefined) return this.knownLowestY;
    let lowest = Infinity;
    for (const { graph } of this.navigators.values()) {
      const { y, column } = graph.places;
      for (let place = 0; place < graph.placeCount; place++)
        if (column[place] !== NONE) lowest = Math.min(lowest, y[place]);
    }
    this.knownLowestY = lowest;
    return lowest;
  }

  private noticeRebake(regions: readonly Bounds[], edits: readonly Bounds[]): void {
    this.knownLowestY = undefined;
    for (const changed of edits) for (const controller of this.controllers) this.freeIfBuried(controller, changed);
    if (!this.publish(regions, false)) this.tellAgents(regions, false);
  }

  private freeIfBuried(controller: BodyController, changed: Bounds): void {
    const { motor, isActive } = controller;
    const keeper = this.keepers.find(({ navigator }) => navigator.profile === motor.profile);
    const exit = isActive && keeper && exitFromSolid(motor, keeper.navigator.graph, changed);
    if (exit) controller.pressOut(exit);
  }

  /** Says whether any graph or zone had changed. */
  private publish(regions: readonly Bounds[], mayShorten: boolean): boolean {
    const changed = this.keepers.filter((keeper) => keeper.publish());
    for (const keeper of this.waypointKeepers) for (const region of regions) keeper.noticeChange(region);
    if (changed.length > 0) this.tellAgents(regions, mayShorten);
    return changed.length > 0;
  }

  private tellAgents(regions: readonly Bounds[], mayShorten: boolean): void {
    for (const { journey } of this.agents) {
      if (mayShorten) journey.replan();
      for (const region of regions) journey.noticeChange(region);
    }
  }
}

function plannerFor({ bake }: Navigator): Planner {
  return bake.settings.waypoints ? new WaypointPlanner() : new GridPlanner();
}

function removeFrom(list: unknown[], item: unknown): void {
  const index = list.indexOf(item);
  if (index >= 0) list.splice(index, 1);
}

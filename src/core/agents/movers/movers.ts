import type { Motor } from '../../motor/motor.ts';
import type { MoveRun, Step } from '../../moves/move.ts';
import { along, clamp, distance, isWithin, UP, type Vec3, vec3 } from '../../vec3.ts';
import type { Mover } from '../../world/mover.ts';
import type { Probe } from '../../world/probe.ts';
import type { Avoidance } from '../avoidance/avoidance.ts';
import type { BodyController } from '../body-controller.ts';
import { exitFromSolid } from '../buried.ts';
import type { Features } from '../navigator/features.ts';
import type { Navigator } from '../navigator/navigator.ts';
import type { Feature } from '../navigator/zoning.ts';
import { carry, isOver } from './carry.ts';
import type { FollowedMover } from './followed-mover.ts';
import { Obstacle } from './obstacle.ts';
import { Platform, RIDE, type Timetable } from './platform.ts';
import { Ride, type Rider } from './ride.ts';

/** What the movers need of the world that they are in. */
export interface MoversWorld {
  readonly features: Features;
  readonly navigators: ReadonlyMap<string, Navigator>;
  readonly agents: readonly Rider[];
  readonly controllers: readonly BodyController[];
  add(feature: Feature): void;
  remove(feature: Feature): void;
  reprice(feature: Feature, isCheaper: boolean): void;
}

/** Bodies farther than this from a mover, besides how far it has just moved, are not its concern. */
const CONCERN_METRES = 4;

/** Follows the platforms and the moving obstacles, and does to bodies what those do: carries them, or shoves them. */
export class Movers {
  private readonly carried = new Map<FollowedMover, Set<Motor>>();

  constructor(
    private readonly world: MoversWorld,
    private readonly fixedProbe: Probe,
    private readonly avoidance: Avoidance,
  ) {}

  addObstacle(mover: Mover): Obstacle {
    const obstacle = new Obstacle(mover);
    this.enlist(obstacle, this.world.features.obstacles);
    return obstacle;
  }

  addPlatform(mover: Mover, timetable: Timetable): Platform {
    const { world, avoidance } = this;
    const perform = (motor: Motor, step: Step): MoveRun => {
      const [rider] = world.agents.filter((agent) => agent.motor === motor);
      return new Ride(rider, platform, avoidance).perform(step);
    };
    const profiles = Array.from(world.navigators.values(), ({ profile }) => profile);
    const platform: Platform = new Platform(mover, timetable, profiles, perform);
    this.enlist(platform, world.features.platforms);
    world.add(platform.shaft);
    world.add(platform.link);
    return platform;
  }

  remove(followed: FollowedMover): void {
    const { world } = this;
    const { platforms, obstacles, movers } = world.features;
    this.carried.delete(followed);
    movers.splice(movers.indexOf(followed.mover), 1);
    followed.mover.dispose();
    if (followed instanceof Obstacle) obstacles.splice(obstacles.indexOf(followed), 1);
    if (!(followed instanceof Platform)) return;
    platforms.splice(platforms.indexOf(followed), 1);
    followed.aboard.clear();
    world.remove(followed.link);
    world.remove(followed.forbidden);
  }

  /** Call at the start of a frame, and with no seconds after anything else that may have moved them. */
  follow(frameSeconds: number): void {
    for (const [followed, carried] of this.carried) {
      if (!followed.follow(frameSeconds) || followed.mover.isBaked) continue;
      const { mover, previous } = followed;
      const reach = CONCERN_METRES + distance(previous.position, mover.pose.position);
      for (const { motor, isActive } of this.world.controllers) {
        const isNear = isActive && isWithin(mover.bounds, motor.body.position, reach);
        if (isNear && carry(followed, this.fixedProbe, motor, carried.has(motor))) carried.add(motor);
        else carried.delete(motor);
      }
    }
  }

  /** Call before the agents move. */
  beginTick(): void {
    for (const followed of this.carried.keys()) {
      followed.tick();
      if (!followed.mover.isBaked)
        for (const controller of this.world.controllers) this.shove(controller, followed.mover);
    }
    for (const platform of this.world.features.platforms) {
      this.updateService(platform);
      this.countAboard(platform);
    }
  }

  /** Call after they have. */
  endTick(): void {
    for (const { aboard } of this.world.features.platforms) {
      for (const { body } of aboard) if (body.state === 'idle') body.state = RIDE;
    }
  }

  private enlist<Followed extends FollowedMover>(followed: Followed, list: Followed[]): void {
    list.push(followed);
    this.world.features.movers.push(followed.mover);
    this.carried.set(followed, new Set());
  }

  private updateService(platform: Platform): void {
    const { world } = this;
    const { link, shaft, deck, isStalled, isInService } = platform;
    if (link.isEnabled === isStalled) {
      link.isEnabled = !isStalled;
      world.reprice(link, link.isEnabled);
    }
    if (isInService === (platform.forbidden === shaft)) return;
    world.remove(platform.forbidden);
    platform.forbidden = isInService ? shaft : deck.groundUnder(shaft);
    world.add(platform.forbidden);
  }

  private countAboard({ aboard, queue, mover, isInService }: Platform): void {
    const { controllers } = this.world;
    const wereAboard = new Set(aboard);
    aboard.clear();
    for (const motor of queue)
      if (!controllers.some((each) => each.motor === motor && each.isActive)) queue.delete(motor);
    for (const { motor, body, isActive } of isInService ? controllers : []) {
      if (!isActive || !isWithin(mover.bounds, body.position, 1)) continue;
      const isOn = isOver(mover, this.fixedProbe, motor, body.position, motor.profile.stepHeight);
      if (isOn && (body.grounded || wereAboard.has(motor))) aboard.add(motor);
    }
  }

  /** The motor gets out of a shallow overlap by itself. From a deep one, the body is pressed to free ground. */
  private shove(controller: BodyController, mover: Mover): void {
    const { motor, body } = controller;
    const { height, radius } = motor.profile;
    const { x, z } = body.position;
    const level = clamp(mover.bounds.min.y, body.position.y, body.position.y + height);
    if (!controller.isActive || !isWithin(mover.bounds, vec3(x, level, z), radius)) return;
    const graph = [...this.world.navigators.values()].find(({ profile }) => profile === motor.profile)?.graph;
    const waistOf = (feet: Vec3): Vec3 => along(feet, UP, height / 2);
    const isFree = (point: Vec3): boolean =>
      !motor.probe.nearest(motor.shapes.standing, point, 0) &&
      !motor.probe.isInsideSolid(waistOf(point)) &&
      !this.fixedProbe.ray(waistOf(body.position), waistOf(point));
    const exit = graph && exitFromSolid(motor, graph, mover.bounds, isFree);
    if (exit) controller.pressOut(exit);
  }
}

import type { Motor } from '../../motor/motor.ts';
import { along, directionOf, isWithin, length2d, set, type Vec3, vec3 } from '../../vec3.ts';
import type { Capsule } from '../../world/probe.ts';
import type { Journey } from '../journey.ts';
import type { Obstacle } from './obstacle.ts';

/** How far ahead an agent sees an obstacle coming, and the least that it looks along its own way, in metres. */
const FORESIGHT_SECONDS = 0.5;
const LEAST_LOOK = 1;
/** The room that it leaves an obstacle. */
const CLEARANCE = 0.15;
/** The turns that it tries, in radians: to one side first, and then to the other. */
const TURNS = [0.3, 0.6, 0.9, 1.2, 1.57, 2, 2.5];
/** It keeps to the side that it has chosen until its way has been clear for this many ticks. */
const COMMITMENT_TICKS = 30;
/** An agent that stands does not stir for an obstacle slower than this, in m/s. */
const STIR_SPEED = 0.2;

/** Steers one agent round the obstacles that are on the move, which no route knows of. */
export class Detour {
  /** 1 or -1, or 0 while it is not going round anything. */
  private side = 0;
  private clearTicks = 0;
  private readonly shape: Capsule;

  constructor(
    private readonly motor: Motor,
    private readonly journey: Journey,
  ) {
    const { radius, bottom, top } = motor.shapes.standing;
    this.shape = { radius: Math.min(radius + CLEARANCE, (top - bottom) / 2), bottom, top };
  }

  /** Turns the wished velocity clear of them, and says whether there is no way round. `metresToGo` is to its stop. */
  adjust(wish: Vec3, metresToGo: number): boolean {
    const near = this.obstaclesNear();
    const speed = length2d(wish.x, wish.z);
    const threat = near.find((obstacle) => this.meets(obstacle, wish, metresToGo));
    if (!threat) {
      if (++this.clearTicks > COMMITMENT_TICKS) this.side = 0;
      return false;
    }
    this.clearTicks = 0;
    // One that stands steps out of the obstacle's way, to the side.
    const { x, z } = speed > 0 ? wish : threat.velocity;
    const heading = Math.atan2(x, z);
    const pace = Math.max(
      speed,
      speed > 0 && threat.hasHalted ? 0 : this.motor.profile.runSpeed * this.journey.traveller.pace,
    );
    for (const turn of this.turnsToTry(speed > 0)) {
      const velocity = along(vec3(), directionOf(heading + turn), pace);
      if (near.some((obstacle) => this.meets(obstacle, velocity, Infinity)) || !this.hasGround(heading + turn))
        continue;
      this.side = Math.sign(turn);
      set(wish, velocity.x, 0, velocity.z);
      return false;
    }
    set(wish, 0, 0, 0);
    return true;
  }

  private turnsToTry(isRunning: boolean): number[] {
    const { side } = this;
    const turns = isRunning ? TURNS : TURNS.filter((turn) => turn <= Math.PI / 2).reverse();
    if (side === 0) return turns.flatMap((turn) => [turn, -turn]);
    return [side, -side].flatMap((sign) => turns.map((turn) => sign * turn));
  }

  private obstaclesNear(): Obstacle[] {
    const { body, profile } = this.motor;
    return this.journey.navigator.features.obstacles.filter(({ mover, velocity }) => {
      const reach = (profile.runSpeed + length2d(velocity.x, velocity.z)) * FORESIGHT_SECONDS + profile.height;
      return !mover.isBaked && isWithin(mover.bounds, body.position, reach);
    });
  }

  /** Sweeps the body as the obstacle sees it move. */
  private meets({ mover, velocity: its }: Obstacle, own: Vec3, metresToGo: number): boolean {
    const { position } = this.motor.body;
    const speed = length2d(own.x, own.z);
    if (speed === 0 && length2d(its.x, its.z) < STIR_SPEED) return false;
    const ownSeconds = speed > 0 ? Math.min(metresToGo, Math.max(LEAST_LOOK, speed * FORESIGHT_SECONDS)) / speed : 0;
    const end = along(along(position, own, ownSeconds), vec3(its.x, 0, its.z), -FORESIGHT_SECONDS);
    return mover.probe.sweep(this.shape, position, end) !== undefined;
  }

  private hasGround(heading: number): boolean {
    const { navigator, traveller, body } = this.journey;
    const { position } = body;
    const end = along(position, directionOf(heading), LEAST_LOOK / 2);
    const { floor, standing } = navigator.context;
    if (!floor.find(end, LEAST_LOOK / 2, LEAST_LOOK / 2)) return false;
    end.y = floor.point.y;
    const isForbidden =
      navigator.features.mindsRun(end, end, traveller) && !navigator.features.mindsRun(position, position, traveller);
    return !isForbidden && standing.canRun(position, end);
  }
}

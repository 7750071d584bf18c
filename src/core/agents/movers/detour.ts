import type { Motor } from '../../motor/motor.ts';
import { along, copy, directionOf, isWithin, length2d, type Vec3, vec3 } from '../../vec3.ts';
import type { Capsule } from '../../world/probe.ts';
import type { Journey } from '../journey.ts';
import type { Obstacle } from './obstacle.ts';

/** How many seconds ahead an agent looks: longer for each m/s of the obstacle's, up to a limit. */
const LEAST_FORESIGHT = 0.15;
const FORESIGHT_BY_SPEED = 0.08;
const MOST_FORESIGHT = 0.7;
/** The least that it looks along its own way, in metres, for obstacles and for ground. */
const LEAST_LOOK = 0.5;
/** The room that it leaves an obstacle. */
const CLEARANCE = 0.1;
/** The turns that it tries, in radians. */
const TURNS = [0.35, 0.7, 1.1, Math.PI / 2, 2, 2.4, 2.8];
/** It holds a course for this many ticks, and the side that it has chosen until it has been clear for this many. */
const COURSE_TICKS = 3;
const COMMITMENT_TICKS = 30;
/** An agent that stands does not stir for an obstacle slower than this, in m/s. */
const STIR_SPEED = 0.2;

/** Steers one agent round the obstacles that are on the move, which no route knows of. */
export class Detour {
  /** What it is going round, and on which side: 1 or -1. */
  private passing: { obstacle: Obstacle; side: number } | undefined;
  /** The velocity that it last chose; undefined if it found no way round. */
  private course: Vec3 | undefined;
  private ticksSinceChoice = Infinity;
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
    if (++this.ticksSinceChoice >= COURSE_TICKS) {
      const near = this.obstaclesNear();
      const threat = near.find((obstacle) => this.meets(obstacle, wish, metresToGo));
      if (this.ticksSinceChoice > COMMITMENT_TICKS) this.passing = undefined;
      if (!threat) return false;
      this.ticksSinceChoice = 0;
      this.course = this.courseRound(threat, near, wish);
    }
    copy(wish, this.course ?? vec3());
    return !this.course;
  }

  private courseRound(threat: Obstacle, near: readonly Obstacle[], wish: Vec3): Vec3 | undefined {
    const isRunning = length2d(wish.x, wish.z) > 0;
    const { x, z } = isRunning ? wish : threat.velocity;
    const speed = this.motor.profile.runSpeed * this.journey.traveller.pace;
    // One that stands steps out of the obstacle's way, as squarely as it can.
    const turns = isRunning ? TURNS : TURNS.filter((turn) => turn <= Math.PI / 2).reverse();
    const side = this.passing?.obstacle === threat ? this.passing.side : 0;
    const signed = side
      ? [side, -side].flatMap((sign) => turns.map((turn) => sign * turn))
      : turns.flatMap((turn) => [turn, -turn]);
    for (const turn of signed) {
      const direction = directionOf(Math.atan2(x, z) + turn);
      const velocity = along(vec3(), direction, speed);
      if (near.some((obstacle) => this.meets(obstacle, velocity, Infinity)) || !this.hasGround(direction)) continue;
      this.passing = { obstacle: threat, side: Math.sign(turn) };
      return velocity;
    }
    return undefined;
  }

  private obstaclesNear(): Obstacle[] {
    const { body, profile } = this.motor;
    return this.journey.navigator.features.obstacles.filter(({ mover, velocity }) => {
      const reach = (profile.runSpeed + length2d(velocity.x, velocity.z)) * MOST_FORESIGHT + profile.height;
      return !mover.isBaked && isWithin(mover.bounds, body.position, reach);
    });
  }

  /** Sweeps the body as the obstacle sees it move. */
  private meets({ mover, velocity: its }: Obstacle, own: Vec3, metresToGo: number): boolean {
    const { position } = this.motor.body;
    const [speed, itsSpeed] = [length2d(own.x, own.z), length2d(its.x, its.z)];
    if (speed === 0 && itsSpeed < STIR_SPEED) return false;
    const seconds = Math.min(MOST_FORESIGHT, LEAST_FORESIGHT + FORESIGHT_BY_SPEED * itsSpeed);
    const metres = Math.min(metresToGo, Math.max(LEAST_LOOK, speed * seconds));
    const end = along(along(position, own, speed > 0 ? metres / speed : 0), vec3(its.x, 0, its.z), -seconds);
    const { min, max } = mover.bounds;
    const { radius } = this.shape;
    const isClearAlong = (axis: 'x' | 'z'): boolean =>
      Math.min(position[axis], end[axis]) > max[axis] + radius ||
      Math.max(position[axis], end[axis]) < min[axis] - radius;
    return !isClearAlong('x') && !isClearAlong('z') && mover.probe.sweep(this.shape, position, end) !== undefined;
  }

  private hasGround(direction: Vec3): boolean {
    const { navigator, traveller, body } = this.journey;
    const { features, context } = navigator;
    const end = along(body.position, direction, LEAST_LOOK);
    if (!context.floor.find(end, LEAST_LOOK, LEAST_LOOK)) return false;
    end.y = context.floor.point.y;
    const minds = (point: Vec3): boolean => features.mindsRun(point, point, traveller);
    return (!minds(end) || minds(body.position)) && context.standing.canRun(body.position, end);
  }
}

import { set, type Vec3, vec3 } from '../vec3.ts';
import type { Capsule, Probe } from '../world/probe.ts';
import type { Body } from './body.ts';
import { SKIN, tallestStep } from './body-shapes.ts';
import { advance } from './collide.ts';
import { FloorFinder } from './floor-finder.ts';
import type { Profile } from './profile.ts';

/** Keeps a body's feet on the floor. Each method takes the capsule of the stance that the body is in. */
export class Footing {
  /** The height of the last floor that was not too steep. */
  private firmY: number;
  private readonly floor: FloorFinder;
  private readonly scratch = vec3();

  constructor(
    private readonly probe: Probe,
    private readonly profile: Profile,
    private readonly foot: Capsule,
    private readonly body: Body,
  ) {
    this.floor = new FloorFinder(probe, profile, foot);
    this.firmY = body.position.y;
  }

  /** Of the last floor that it found. */
  get normal(): Vec3 {
    return this.floor.normal;
  }

  /** Call when the body has been put somewhere else. */
  reset(): void {
    this.firmY = this.body.position.y;
  }

  /** Steps up or down on to the floor under the body. */
  take(shape: Capsule): 'firm' | 'blocked' | 'none' {
    const { floor } = this;
    const { position } = this.body;
    const step = Math.min(tallestStep(this.profile), shape.bottom + SKIN);
    if (!floor.find(position, shape.bottom, step)) return 'none';
    // A steep face carries the body for one step's height, so that a bevel is no wall.
    const rise = floor.point.y - (floor.isWalkable ? position.y : this.firmY);
    if (rise < -step) return 'none';
    return rise <= step && this.standOnFloor(shape) ? 'firm' : 'blocked';
  }

  /** The capsule can meet a tall, sloping step before the body's middle is over it. The foot reaches farther. */
  stepUpByFoot(shape: Capsule): void {
    const { floor } = this;
    const { position } = this.body;
    if (!floor.findWithFoot(position, shape.bottom, 0) || !floor.isWalkable) return;
    const rise = floor.point.y - position.y;
    if (rise > this.profile.stepHeight / 2 && rise <= tallestStep(this.profile)) this.standOnFloor(shape);
  }

  /** Stands a falling body on a floor that its legs have reached, and says whether there was one. */
  touchDown(shape: Capsule): boolean {
    const { floor } = this;
    return floor.find(this.body.position, shape.bottom, SKIN) && floor.isWalkable && this.standOnFloor(shape);
  }

  private standOnFloor(shape: Capsule): boolean {
    const { body, floor, probe, scratch } = this;
    const { position } = body;
    const rise = floor.point.y - position.y;
    if (rise > SKIN && probe.sweep(shape, position, set(scratch, position.x, floor.point.y, position.z))) return false;
    // On the way down a step the capsule may come to rest on something before the feet do.
    if (rise < -this.foot.radius) advance(probe, shape, position, set(scratch, 0, rise, 0));
    else position.y = floor.point.y;
    body.surface = floor.surface;
    if (floor.isWalkable) this.firmY = position.y;
    return true;
  }
}

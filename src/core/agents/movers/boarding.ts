import { NONE } from '../../graph/graph-fields.ts';
import { nearestPlace } from '../../graph/nearest-place.ts';
import type { Motor } from '../../motor/motor.ts';
import { RUN, type Step } from '../../moves/move.ts';
import { clone, distance, distanceAcross, type Vec3 } from '../../vec3.ts';
import { AREA_MARGIN, areaContains } from '../../world/area.ts';
import type { Journey } from '../journey.ts';
import { RESTART_DISTANCE, type Steering } from '../steering.ts';
import { type Platform, RIDE } from './platform.ts';

/** An agent joins a queue no farther than this from the landing, when it comes this close to somebody in it. */
const LONGEST_QUEUE = 6;
const QUEUE_GAP = 0.3;
/** Ground outside a shaft is looked for this far off. */
const WAY_OUT_METRES = 8;

/** What one agent on the ground does about platforms: it queues for them, and keeps out of their shafts. */
export class Boarding {
  /** The platform in whose queue it stands. */
  private awaited: Platform | undefined;
  private readonly platforms: readonly Platform[];

  constructor(
    private readonly motor: Motor,
    private readonly journey: Journey,
  ) {
    this.platforms = journey.navigator.features.platforms;
  }

  get isQueueing(): boolean {
    return this.awaited !== undefined;
  }

  /** The platform that it stands on, however it got there. */
  get platformUnderfoot(): Platform | undefined {
    for (const platform of this.platforms) if (platform.aboard.has(this.motor)) return platform;
    return undefined;
  }

  leaveQueue(): void {
    this.awaited?.queue.delete(this.motor);
    this.awaited = undefined;
  }

  /** The platform that a step is a ride on, unless it has stalled. */
  platformOf({ move, from, to }: Step): Platform | undefined {
    const { profile } = this.motor;
    if (move !== RIDE) return undefined;
    return this.platforms.find(
      (each) => !each.isStalled && each.landingAt(profile, from) && each.landingAt(profile, to),
    );
  }

  /** Says whether it may board now. If not, it stands in the queue for this tick. */
  boardOrQueue(platform: Platform, step: Step): boolean {
    if (this.mayBoard(platform, step)) return true;
    this.awaited = platform;
    platform.queue.add(this.motor);
    platform.isAwaited = true;
    return false;
  }

  /** Turns the end of the way to a target on a deck into a ride, and stops the agent at the back of a queue. */
  steer(steering: Steering, stopDistance: number): void {
    const { target, body } = this.journey;
    // Its own stopping distance is from the target, not from the landing that stands for it.
    if (target?.platform && steering.mode === 'stop-at') steering.mode = 'run';
    if (target?.platform && target.location && steering.ending === 'arrived') {
      if (distance(body.position, target.point) <= stopDistance + RESTART_DISTANCE) {
        steering.mode = 'stand';
        return;
      }
      steering.ending = undefined;
      steering.move = openRide(target.location.point);
    } else if (!steering.move && steering.mode !== 'stand' && this.platforms.length > 0) {
      this.joinQueueAhead();
    }
  }

  /** Where it steps to if it finds itself in a shaft, whether or not it has a target. */
  exitFromShafts(): Vec3 | undefined {
    const { graph, context } = this.journey.navigator;
    const { position } = this.motor.body;
    const shaft = this.platforms.find((each) => each.isInService && areaContains(each.shaft, position))?.shaft;
    if (!shaft) return undefined;
    const isOutside = (point: Vec3): boolean =>
      !areaContains(shaft, point, AREA_MARGIN) && context.standing.canRun(position, point);
    const place = nearestPlace(graph, position, (each) => isOutside(graph.pointOf(each)), WAY_OUT_METRES);
    return place === NONE ? undefined : graph.pointOf(place);
  }

  /** Whether the platform is in, there is room on it, and no door is in the way. */
  private mayBoard(platform: Platform, step: Step): boolean {
    const { motor } = this;
    const landing = platform.landingAt(motor.profile, step.from);
    if (!landing || !platform.spotToBoard(motor, landing, this.journey.target?.platform === platform)) return false;
    const entry = platform.deck.toWorld(landing.entry);
    const y = Math.max(entry.y, landing.point.y);
    return !motor.probe.sweep(motor.shapes.standing, { ...landing.point, y }, { ...entry, y });
  }

  private joinQueueAhead(): void {
    const { follower } = this.journey;
    const { position } = this.motor.body;
    const step = follower.steps.find(({ move }, index) => index >= follower.index && move !== RUN);
    const platform = step && distance(position, step.from) < LONGEST_QUEUE ? this.platformOf(step) : undefined;
    if (!step || !platform) return;
    const toGo = distanceAcross(position, step.from);
    const isJustAhead = ({ body, profile }: Motor): boolean =>
      distance(body.position, position) < profile.radius + this.motor.profile.radius + QUEUE_GAP &&
      distanceAcross(body.position, step.from) < toGo;
    if ([...platform.queue].some(isJustAhead)) this.boardOrQueue(platform, step);
  }
}

/** A ride with no end in view: for an agent that is on the deck already, or whose target is. */
export function openRide(from: Vec3): Step {
  return { move: RIDE, from: clone(from), to: clone(from), via: [], cost: 0, turn: 0 };
}

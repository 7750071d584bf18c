// What an agent on the ground does about platforms: it queues for them, and keeps out of their shafts.
import { NONE } from '../../graph/graph-fields.ts';
import { nearestPlace } from '../../graph/nearest-place.ts';
import type { Motor } from '../../motor/motor.ts';
import { RUN, type Step } from '../../moves/move.ts';
import { clone, distance, distanceAcross, type Vec3 } from '../../vec3.ts';
import { AREA_MARGIN, areaContains } from '../../world/area.ts';
import type { Journey } from '../journey.ts';
import type { Navigator } from '../navigator.ts';
import { type Platform, RIDE } from './platform.ts';

/** An agent joins a queue no farther than this from the landing, when it comes this close to somebody in it. */
const LONGEST_QUEUE = 6;
const QUEUE_GAP = 0.3;
/** Ground outside a shaft is looked for this far off. */
const WAY_OUT_METRES = 8;

/** The platform that a step is a ride on. */
export function platformOf({ features, profile }: Navigator, step: Step): Platform | undefined {
  if (step.move !== RIDE) return undefined;
  return features.platforms.find((each) => each.landingAt(profile, step.from) && each.landingAt(profile, step.to));
}

/** A ride with no end in view: for an agent that is on the deck already, or whose target is. */
export function openRide(from: Vec3): Step {
  return { move: RIDE, from: clone(from), to: clone(from), via: [], cost: 0, turn: 0 };
}

/** Whether the platform is in, there is room on it, and no door is in the way. If not, the agent is waiting for it. */
export function mayBoard(platform: Platform, motor: Motor, step: Step): boolean {
  const landing = platform.landingAt(motor.profile, step.from);
  if (!landing || !platform.spotToBoard(motor, landing)) return false;
  const entry = platform.deck.toWorld(landing.entry);
  const y = Math.max(entry.y, landing.point.y);
  return !motor.probe.sweep(motor.shapes.standing, { ...landing.point, y }, { ...entry, y });
}

/** The platform in whose queue an agent has to stand, because it has come up behind another who does. */
export function queueAhead({ navigator, follower }: Journey, motor: Motor): Platform | undefined {
  const { position } = motor.body;
  const step = follower.steps.find(({ move }, index) => index >= follower.index && move !== RUN);
  const platform = step && distance(position, step.from) < LONGEST_QUEUE ? platformOf(navigator, step) : undefined;
  if (!step || !platform) return undefined;
  const toGo = distanceAcross(position, step.from);
  const isJustAhead = ({ body, profile }: Motor): boolean =>
    distance(body.position, position) < profile.radius + motor.profile.radius + QUEUE_GAP &&
    distanceAcross(body.position, step.from) < toGo;
  return [...platform.queue].some(isJustAhead) && !mayBoard(platform, motor, step) ? platform : undefined;
}

/** Where a body that finds itself in a shaft steps to, whether or not it has a target. */
export function exitFromShafts({ features, graph, context }: Navigator, { body }: Motor): Vec3 | undefined {
  const { position } = body;
  const shaft = features.platforms.find((each) => each.isInService && areaContains(each.shaft, position))?.shaft;
  if (!shaft) return undefined;
  const isOutside = (place: number): boolean =>
    !areaContains(shaft, graph.pointOf(place), AREA_MARGIN) && context.standing.canRun(position, graph.pointOf(place));
  const place = nearestPlace(graph, position, isOutside, WAY_OUT_METRES);
  return place === NONE ? undefined : graph.pointOf(place);
}

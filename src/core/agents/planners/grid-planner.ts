import type { Step } from '../../moves/move.ts';
import type { Route, SearchReport } from '../../search/routes/route.ts';
import { type Bounds, clone, distance, type Vec3 } from '../../vec3.ts';
import type { PendingRequest } from '../../worker/nav-service.ts';
import type { Journey, Planner } from '../journey.ts';
import { joinedToEnds } from '../navigator/course.ts';

/** The least time between two requests. */
const REPLAN_SECONDS = 0.2;
/** A route is planned again when a target has moved this share of its distance from the agent. */
const TARGET_DRIFT = 0.1;

/** Plans an agent's own routes, in the worker. It has one request in flight, and the agent runs on meanwhile. */
export class GridPlanner implements Planner {
  /** The answer to the last request. */
  route: Route | undefined;
  private pending: PendingRequest | undefined;
  private askedAt = -Infinity;
  /** Where the targets were for the last request. */
  private askedFor: Vec3[] = [];
  private editsWhileAsking: Bounds[] = [];
  private isInMove = false;

  get lastSearch(): SearchReport | undefined {
    return this.route?.search;
  }

  get isPlanning(): boolean {
    return this.pending !== undefined;
  }

  update(journey: Journey): void {
    this.isInMove = false;
    if (journey.plan && !journey.mayReplan) return;
    if (this.pending || journey.seconds - this.askedAt < REPLAN_SECONDS) return;
    if (journey.isStale || this.hasDrifted(journey)) this.ask(journey, journey.body.position);
  }

  noticeMoveStart(journey: Journey, step: Step): void {
    this.isInMove = true;
    if (!this.pending) return;
    this.cancel();
    // Only a baked move is sure to end on a standing place.
    if (journey.navigator.moveNamed(step.move)?.baked) this.ask(journey, step.to);
    else journey.replan();
  }

  noticeChange(changed: Bounds): void {
    if (this.pending) this.editsWhileAsking.push(changed);
  }

  reset(): void {
    this.cancel();
    this.route = undefined;
    this.askedAt = -Infinity;
    this.askedFor = [];
  }

  private cancel(): void {
    this.pending?.cancel();
    this.pending = undefined;
  }

  private hasDrifted({ targets, body, follower, plan }: Journey): boolean {
    return targets.some(({ location }, index) => {
      const before = this.askedFor[index] ?? plan?.goal;
      const drift = location && before ? distance(location.point, before) : 0;
      return (
        location &&
        drift > 0 &&
        (follower.isOnLastRun || drift > TARGET_DRIFT * distance(body.position, location.point))
      );
    });
  }

  private ask(journey: Journey, from: Vec3): void {
    const { navigator, targets, traveller } = journey;
    const start = journey.startAt(from);
    // After an edit in the middle of a move, a target's number may be another place's.
    for (const target of targets) target.update(0);
    const goals = targets.flatMap(({ location }) => location ?? []);
    if (!start || goals.length === 0) return;
    const { version } = navigator;
    // A target that is off the grid cannot be reached, so it is chosen only if no other can.
    const choices = [...targets.keys()].filter((index) => !targets[index].isOffGrid);
    if (choices.length === 0) choices.push(...targets.keys());
    const places = choices.map((index) => goals[index].place);
    const request = {
      ...navigator.requestFor(start.place, places, traveller, journey.searchOptions()),
      startPoint: start.point,
      goalPoints: choices.map((index) => goals[index].point),
    };
    journey.isStale = false;
    this.askedAt = journey.seconds;
    this.askedFor = goals.map(({ point }) => clone(point));
    this.editsWhileAsking = [];
    const onRoute = (route: Route): void => this.receive(journey, route, choices[route.goal], version);
    this.pending = navigator.service.call('routes', 'route', request, onRoute, () => {
      this.pending = undefined;
      journey.replan();
    });
  }

  /** A route that an edit has overtaken is followed all the same, or steady editing would starve the agent. */
  private receive(journey: Journey, answer: Route, target: number, version: number): void {
    const { navigator, traveller, body } = journey;
    const route = { ...answer, steps: answer.steps.map(withOwnPoints) };
    const goal = this.askedFor[target];
    const start = this.isInMove ? route.steps[0].to : clone(body.position);
    const isOpen = (from: Vec3, to: Vec3): boolean =>
      navigator.ground.isOpenBetween(from, to) && !navigator.features.mindsRun(from, to, traveller);
    this.pending = undefined;
    this.route = route;
    journey.follow({ status: route.status, steps: joinedToEnds(route, start, goal, isOpen), target, goal, version });
    const isOvertaken = (changed: Bounds): boolean => route.status !== 'found' || journey.passes(changed);
    if (this.editsWhileAsking.some(isOvertaken)) journey.replan();
  }
}

/** Points from the worker are shaped unlike those from `vec3`, and code that meets both kinds allocates. */
function withOwnPoints(step: Step): Step {
  return { ...step, from: clone(step.from), to: clone(step.to), via: step.via.map(clone) };
}

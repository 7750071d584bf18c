import type { Step } from '../../moves/move.ts';
import type { SearchReport } from '../../search/routes/route.ts';
import { type Bounds, clone, distance } from '../../vec3.ts';
import type { Journey, Plan, Planner } from '../journey.ts';
import { GridPlanner } from './grid-planner.ts';

/** Each new route starts at the best waypoint in sight, so planning often also rounds the corners. */
const REPLAN_SECONDS = 0.25;
/** A plan is still for its target while that is within this many metres of where it was. */
const TARGET_DRIFT = 0.5;

/** Looks an agent's routes up among its type's waypoints, and leaves to the grid those that they cannot give. */
export class WaypointPlanner implements Planner {
  private readonly grid = new GridPlanner();
  private isOnGrid = false;
  private plannedAt = -Infinity;
  private ownPlan: Plan | undefined;

  get lastSearch(): SearchReport | undefined {
    return this.grid.lastSearch;
  }

  update(journey: Journey): void {
    if (journey.seconds - this.plannedAt >= REPLAN_SECONDS) this.choose(journey);
    if (this.isOnGrid) this.grid.update(journey);
  }

  noticeMoveStart(journey: Journey, step: Step): void {
    this.grid.noticeMoveStart(journey, step);
  }

  noticeChange(changed: Bounds): void {
    this.grid.noticeChange(changed);
  }

  reset(): void {
    this.grid.reset();
    this.isOnGrid = false;
    this.plannedAt = -Infinity;
  }

  private choose(journey: Journey): void {
    const { plan, target } = journey;
    const goal = target?.location?.point;
    const isPlanGood = !this.isOnGrid && !journey.isStale && plan && goal && distance(plan.goal, goal) < TARGET_DRIFT;
    this.plannedAt = journey.seconds;
    // A path that the agent was told to follow is left as it is.
    if (isPlanGood && plan !== this.ownPlan) return;
    const found = this.lookUp(journey);
    if (found) {
      this.grid.reset();
      this.isOnGrid = false;
      this.ownPlan = found;
      journey.isStale = false;
      journey.follow(found);
      return;
    }
    // In a tight spot, where no beam starts, the route that led there still leads out.
    if (isPlanGood || this.isOnGrid) return;
    this.isOnGrid = true;
    journey.replan();
  }

  private lookUp(journey: Journey): Plan | undefined {
    const { navigator, targets, body, traveller } = journey;
    if (!navigator.waypoints || hasSpotsToAvoid(journey)) return undefined;
    // A target that is off the grid cannot be reached, so it is chosen only if no other can.
    const isAnyOnGrid = targets.some(({ isOffGrid }) => !isOffGrid);
    const choices = targets.flatMap(({ location, isOffGrid }, target) =>
      location && !(isOffGrid && isAnyOnGrid) ? [{ target, goal: clone(location.point) }] : [],
    );
    const goals = choices.map(({ goal }) => goal);
    const found = navigator.waypoints.findSteps(body.position, goals, traveller);
    return found && { status: 'found', steps: found.steps, ...choices[found.goal], version: navigator.version };
  }
}

/** Only the grid can bend a route round a spot or a move that has failed, and only if it knows a way at all. */
function hasSpotsToAvoid(journey: Journey): boolean {
  const { navigator, body, target, traveller } = journey;
  const { spots = [], avoid = [] } = journey.searchOptions();
  if (spots.length + avoid.length === 0) return false;
  const [start, goal] = [journey.startAt(body.position), target?.location];
  return start !== undefined && goal !== undefined && navigator.connects(start.place, goal.place, traveller);
}

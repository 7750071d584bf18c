import { RUN } from '../../moves/move.ts';
import type { Route } from '../../search/routes/route.ts';
import { finish } from '../../task.ts';
import { distance } from '../../vec3.ts';
import type { Journey } from '../journey.ts';
import type { Landing } from './landings.ts';
import { type Platform, RIDE } from './platform.ts';

/**
 * Where a rider is to get off, asked while the platform is at a stop: here, unless the way from here is to ride on.
 * It searches in this thread, because the platform will not wait for a worker.
 */
export function chooseExit(journey: Journey, platform: Platform, stop: number): Landing | undefined {
  const { navigator, targets, traveller } = journey;
  const { profile, finder, islands } = navigator;
  const goals = targets.flatMap(({ location }) => location?.place ?? []);
  if (goals.length === 0) return undefined;
  const metresFrom = ({ point }: Landing): number => Math.min(...targets.map((each) => distance(each.point, point)));
  // One search for each piece of ground beside the stop, from its exit nearest to a target.
  const exits = platform.landingsFor(profile).filter((landing) => landing.stop === stop && landing.isExit);
  const byIsland = new Map(
    exits.sort((a, b) => metresFrom(b) - metresFrom(a)).map((exit) => [islands.of(exit.place), exit]),
  );
  const choices = Array.from(byIsland.values(), (exit) => ({
    exit,
    route: finish(finder.route(navigator.requestFor(exit.place, goals, traveller))),
  }));
  const shortfall = ({ status, steps, goal }: Route): number =>
    status === 'found' ? 0 : distance(steps[steps.length - 1].to, navigator.graph.pointOf(goals[goal]));
  const [best] = choices.sort((a, b) => shortfall(a.route) - shortfall(b.route) || a.route.cost - b.route.cost);
  const move = best?.route.steps.find((step) => step.move !== RUN);
  const ridesOn = move?.move === RIDE && platform.landingAt(profile, move.from)?.stop === stop;
  return ridesOn ? platform.landingAt(profile, move.to) : best?.exit;
}

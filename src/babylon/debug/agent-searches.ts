// All that the debug view reads of how an agent plans, beyond `agent.path`.
import type { Crowd } from '../../core/agents/planners/crowd.ts';
import { FieldPlanner } from '../../core/agents/planners/field-planner.ts';
import type { SearchReport } from '../../core/search/routes/route.ts';
import type { NavigationAgent } from '../navigation/bodies/navigation-agent.ts';

/** The crowd whose flood the agent follows, if it does. */
export function crowdOf({ core: { journey } }: NavigationAgent): Crowd | undefined {
  return journey.planner instanceof FieldPlanner && journey.plan ? journey.planner.crowd : undefined;
}

/** Has the agent's searches send their open and closed sets, which is too costly to do always. */
export function recordSearches({ core: { journey } }: NavigationAgent, isOn: boolean): void {
  if ((journey.options.explain ?? false) === isOn) return;
  journey.options.explain = isOn;
  if (isOn) journey.replan();
}

export function recordedSearchOf({ core: { journey } }: NavigationAgent): SearchReport | undefined {
  const report = journey.planner.lastSearch;
  return report?.closed && report;
}

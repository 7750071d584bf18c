import { Crowd } from '../../src/core/agents/planners/crowd.ts';
import { FieldPlanner } from '../../src/core/agents/planners/field-planner.ts';
import { vec3 } from '../../src/core/vec3.ts';

/** Chasers that share a field. Call `chase` before each tick of the world. */
export function crowdOn(navigator) {
  const crowd = new Crowd(navigator);
  const agents = [];
  crowd.setTarget(vec3());
  return {
    agents,
    add(feet) {
      const agent = navigator.world.addAgent(navigator, feet, new FieldPlanner(crowd));
      agent.journey.shareTargets(crowd.targets);
      agents.push(agent);
      return agent;
    },
    chase(target) {
      crowd.setTarget(target);
      crowd.tick();
    },
  };
}

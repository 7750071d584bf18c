import type { TransformNode } from '@babylonjs/core/Meshes/transformNode.js';
import type { Navigator } from '../../core/agents/navigator.ts';
import { TICK } from '../../core/time.ts';
import type { Vec3 } from '../../core/vec3.ts';
import { type AgentHome, NavigationAgent } from './navigation-agent.ts';
import type { NavigationCrowd } from './navigation-crowd.ts';
import type { AgentOptions } from './options.ts';

type Guidance = Omit<AgentHome, 'groundFor'>;

/** A frame of exactly one tick must not lose that tick to rounding. */
const ROUNDING_SECONDS = 1e-9;

/** The agents and crowds of one navigation, and the clock that turns frames of any length into their fixed ticks. */
export class Cast {
  readonly crowds = new Set<NavigationCrowd>();
  private readonly members = new Map<TransformNode, NavigationAgent>();
  private secondsOwed = 0;

  /** `onJoin` takes a new agent's own bodies out of the level. */
  constructor(
    readonly navigator: Navigator,
    private readonly onJoin: (node: TransformNode) => void,
  ) {}

  /** By default the agent plans routes of its own. */
  add(node: TransformNode, options: AgentOptions, guidance: Guidance = this.ownRoutes()): NavigationAgent {
    if (this.members.has(node)) throw new Error(`The node "${node.name}" already has an agent.`);
    this.onJoin(node);
    const home: AgentHome = {
      ...guidance,
      groundFor: (point) => this.groundFor(point),
      leave: (agent, member) => {
        this.members.delete(node);
        guidance.leave(agent, member);
      },
    };
    const member = new NavigationAgent(home, node, options, this.navigator.profile.radius);
    this.members.set(node, member);
    return member;
  }

  update(seconds: number): void {
    const { members, crowds } = this;
    for (const crowd of crowds) crowd.readTarget();
    for (const member of members.values()) member.readTarget();
    for (this.secondsOwed += seconds; this.secondsOwed > TICK - ROUNDING_SECONDS; this.secondsOwed -= TICK) {
      for (const crowd of crowds) crowd.tick();
      this.navigator.tick();
      for (const member of members.values()) member.notify();
    }
    for (const member of members.values()) member.show(Math.max(0, this.secondsOwed / TICK), seconds);
  }

  dispose(): void {
    this.secondsOwed = 0;
    for (const crowd of this.crowds) crowd.dispose();
    for (const member of this.members.values()) member.dispose();
  }

  private groundFor(point: Vec3): Vec3 {
    const { navigator } = this;
    const location = navigator.locate(point);
    const standing = location && navigator.graph.pointOf(location.place);
    // The very point may be too near a wall for the body.
    if (location && standing) return navigator.runProof.canRun(standing, location.point) ? location.point : standing;
    const nearest = navigator.closestPoint(point);
    if (!nearest) throw new Error('There is no ground left for an agent to stand on.');
    return nearest;
  }

  private ownRoutes(): Guidance {
    return {
      isCrowd: false,
      join: (feet) => this.navigator.addAgent(feet),
      leave: (agent) => this.navigator.removeAgent(agent),
    };
  }
}

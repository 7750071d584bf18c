import type { TransformNode } from '@babylonjs/core/Meshes/transformNode.js';
import type { Agent } from '../../core/agents/agent.ts';
import { Crowd } from '../../core/agents/crowd.ts';
import type { FieldGuide } from '../../core/agents/field-guide.ts';
import type { Vec3 } from '../../core/vec3.ts';
import { positionOf } from './arguments.ts';
import type { Cast } from './cast.ts';
import type { NavigationAgent } from './navigation-agent.ts';
import type { AgentOptions, Target } from './options.ts';

/** Agents that chase one target and share one search, however many they are. Get one from `Navigation.addCrowd`. */
export class NavigationCrowd {
  private readonly cast: Cast;
  private readonly crowd: Crowd;
  private readonly members = new Set<NavigationAgent>();
  private target: Target | null = null;
  private point: Vec3 | undefined;

  /** @internal */
  constructor(cast: Cast) {
    this.cast = cast;
    this.crowd = new Crowd(cast.navigator);
  }

  addAgent(node: TransformNode, options: AgentOptions = {}): NavigationAgent {
    if (!this.cast.crowds.has(this)) throw new Error('This crowd has been disposed.');
    return this.cast.add(node, options, {
      isCrowd: true,
      join: (feet, member) => {
        this.members.add(member);
        return this.crowd.add(feet);
      },
      leave: (agent, member) => {
        this.members.delete(member);
        this.crowd.remove(agent as Agent<FieldGuide>);
      },
    });
  }

  /** With null they finish their moves and stand. */
  setTarget(target: Target | null): void {
    this.point = positionOf(target);
    this.target = target;
  }

  /** Disposes of its agents too, but not of their nodes. */
  dispose(): void {
    for (const member of this.members) member.dispose();
    this.crowd.dispose();
    this.cast.crowds.delete(this);
  }

  /** @internal */
  readTarget(): void {
    this.point = positionOf(this.target);
    if (!this.point) for (const agent of this.crowd.agents) agent.setTarget(undefined);
  }

  /** @internal */
  tick(): void {
    if (this.point) this.crowd.chase(this.point);
  }
}

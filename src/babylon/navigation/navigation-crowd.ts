import type { TransformNode } from '@babylonjs/core/Meshes/transformNode.js';
import { Crowd } from '../../core/agents/crowd.ts';
import type { Navigator } from '../../core/agents/navigator.ts';
import type { Bodies } from './bodies.ts';
import { checkAgentOptions, NavigationAgent } from './navigation-agent.ts';
import type { AgentOptions, Target } from './options.ts';
import { type TrackedTarget, track } from './tracked-target.ts';

/** Agents that chase one target and share one search, however many they are. Get one from `Navigation.addCrowd`. */
export class NavigationCrowd {
  /** @internal */
  readonly core: Crowd;
  private readonly bodies: Bodies;
  private readonly members = new Set<NavigationAgent>();
  private targets: TrackedTarget[] = [];

  /** @internal */
  constructor(bodies: Bodies, navigator: Navigator, target: Target | null) {
    this.bodies = bodies;
    this.setTarget(target);
    this.core = new Crowd(navigator);
    bodies.crowds.add(this);
  }

  addAgent(node: TransformNode, options: AgentOptions = {}): NavigationAgent {
    const { bodies, core, members } = this;
    if (!bodies.crowds.has(this)) throw new Error('This crowd has been disposed.');
    checkAgentOptions(options);
    return bodies.add(node, core.navigator, options, (setup) => {
      const agent = core.add(setup.feet);
      const member = new NavigationAgent(setup, agent, options, () => this.targets);
      members.add(member);
      member.onDisposeObservable.add(() => {
        members.delete(member);
        core.remove(agent);
      });
      return member;
    });
  }

  /** With null they finish their moves and stand. */
  setTarget(target: Target | null): void {
    this.targets = track(target ? [target] : [], this.targets);
  }

  /** Disposes of its agents too, but not of their nodes. */
  dispose(): void {
    for (const member of this.members) member.dispose();
    this.core.dispose();
    this.bodies.crowds.delete(this);
  }

  /** @internal */
  beginUpdate(): void {
    const [target] = this.targets;
    target?.read(this.bodies.navigation.reportError);
    if (target?.isGone) this.targets = [];
    if (this.targets.length === 0) for (const agent of this.core.agents) agent.setTarget(undefined);
  }

  /** @internal */
  tick(): void {
    if (this.targets.length > 0) this.core.chase(this.targets[0].position);
  }
}

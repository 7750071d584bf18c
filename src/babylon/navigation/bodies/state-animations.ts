import type { AnimationGroup } from '@babylonjs/core/Animations/animationGroup.js';
import type { AgentOptions, AgentState } from '../options.ts';

const FADE_SECONDS = 0.15;
const PLAYED_ONCE: readonly AgentState[] = ['jump', 'climb', 'slide'];
/** For each state, those whose animations will do for it, best first. */
const STAND_INS: Record<AgentState, AgentState[]> = {
  idle: [],
  run: ['idle'],
  jump: ['fall', 'run', 'idle'],
  fall: ['jump', 'run', 'idle'],
  climb: ['jump', 'run', 'idle'],
  slide: ['run', 'idle'],
};

export function checkAnimations(groups: AgentOptions['animations'] = {}): void {
  for (const [state, group] of Object.entries(groups ?? {})) {
    if (group && typeof group.stop !== 'function')
      throw new TypeError(`animations.${state} must be an AnimationGroup.`);
  }
}

/** Plays the user's animation for an agent's state, and fades the last one out. */
export class StateAnimations {
  private readonly weights = new Map<AnimationGroup, number>();
  private current: AnimationGroup | undefined;

  constructor(private readonly groups: NonNullable<AgentOptions['animations']>) {
    // The glTF loader starts a model's first animation by itself.
    for (const group of Object.values(groups)) group?.stop();
  }

  update(state: AgentState, seconds: number): void {
    const shown = [state, ...(STAND_INS[state] ?? STAND_INS.climb)].find((candidate) => this.groups[candidate]);
    const wanted = (shown && this.groups[shown]) || undefined;
    if (wanted !== this.current && shown && wanted) this.start(wanted, !PLAYED_ONCE.includes(shown));
    this.current = wanted;
    for (const [group, weight] of this.weights) {
      const next = Math.min(1, weight + (group === wanted ? seconds : -seconds) / FADE_SECONDS);
      this.weights.set(group, next);
      group.weight = Math.max(0, next);
      if (next < 0) this.stopGroup(group);
    }
  }

  /** The next `update` starts afresh. */
  stop(): void {
    for (const group of this.weights.keys()) this.stopGroup(group);
    this.current = undefined;
  }

  private start(group: AnimationGroup, loops: boolean): void {
    if (!loops) group.stop();
    if (!group.isStarted) group.start(loops, group.speedRatio);
    // The first has nothing to fade from.
    this.weights.set(group, this.weights.get(group) ?? (this.weights.size === 0 ? 1 : 0));
  }

  private stopGroup(group: AnimationGroup): void {
    this.weights.delete(group);
    group.stop();
    // Babylon's mark for a group that is not blended.
    group.weight = -1;
  }
}

import type { Agent } from '../../core/agents/agent.ts';
import type { Actor } from '../../game/actor.ts';
import type { Game } from '../../game/game.ts';
import type { Drawing, Stage } from '../levels/level-view.ts';
import type { Legend } from './colours.ts';

export interface PanelDrawing extends Drawing {
  /** Shown under the legend. */
  readonly controls?: HTMLElement;
  /** It is being built, in slices. */
  readonly isBusy?: boolean;
}

/** An overlay that works in every level. */
export interface BuiltInOverlay {
  readonly name: string;
  readonly legend: Legend;
  show(stage: Stage): PanelDrawing;
}

export type Seeker = Pick<Actor, 'body' | 'action'> & { readonly actor: Actor; readonly agent: Agent };

/** Everyone whom an agent steers: the enemies, and in watch mode the runner. */
export function seekersOf({ player, enemies }: Game): Seeker[] {
  return [player, ...enemies].flatMap((actor: Actor & { core?: Agent }) => {
    const agent = actor.agent?.core ?? actor.core;
    return agent ? { actor, agent, body: actor.body, action: actor.action } : [];
  });
}

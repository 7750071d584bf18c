import type { NavigationAgent } from 'hotfoot';
import type { Actor } from '../../game/actor.ts';
import type { Game } from '../../game/game.ts';
import type { Drawing, Frame, Stage } from '../levels/level-view.ts';
import type { Legend } from './colours.ts';
import type { GameView } from './game-view.ts';

export interface PanelDrawing extends Drawing {
  /** Shown under the legend. */
  readonly controls?: HTMLElement;
  /** It is being built, over several frames. */
  readonly isBusy?: boolean;
}

/** An overlay that works in every level. */
export interface BuiltInOverlay {
  readonly name: string;
  readonly legend: Legend;
  show(stage: Stage): PanelDrawing;
}

export type Seeker = Actor & { readonly agent: NavigationAgent };

/** Everyone whom an agent steers: the enemies, and in watch mode the runner. */
export function seekersOf({ player, enemies }: Game): Seeker[] {
  return [player, ...enemies].filter((actor): actor is Seeker => actor.agent !== undefined);
}

/** An overlay that is a view and its controls. */
export function drawingOf(view: GameView, controls: HTMLElement, update?: (frame: Frame) => void): PanelDrawing {
  return {
    controls,
    get isBusy(): boolean {
      return view.current.isBusy;
    },
    update,
    dispose: () => view.dispose(),
  };
}

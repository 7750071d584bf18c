import { NavigationView, type NavigationViewOptions } from 'hotfoot/debug';
import type { Game } from '../../game/game.ts';

/** A `NavigationView` of a game whose navigation may be replaced, as the lab's is when its body changes. */
export class GameView {
  private view: NavigationView;

  constructor(
    private readonly game: Pick<Game, 'navigation'>,
    private readonly options: NavigationViewOptions,
  ) {
    this.view = new NavigationView(game.navigation, options);
  }

  /** Read this or call `set` in every frame. */
  get current(): NavigationView {
    if (this.view.navigation !== this.game.navigation) {
      this.view.dispose();
      this.view = new NavigationView(this.game.navigation, this.options);
    }
    return this.view;
  }

  set(changes: NavigationViewOptions): void {
    Object.assign(this.options, changes);
    Object.assign(this.current, changes);
  }

  dispose(): void {
    this.view.dispose();
  }
}

import type { TransformNode } from '@babylonjs/core/Meshes/transformNode.js';
import { Observable } from '@babylonjs/core/Misc/observable.js';
import type { Navigation } from '../navigation.ts';

/** Something that has been added to the world, such as an area or a door. It goes when its node or navigation does. */
export abstract class NavigationFeature {
  readonly onDisposeObservable = new Observable<NavigationFeature>();
  readonly navigation: Navigation;
  private readonly observers: Array<{ remove(defer: boolean): void }>;
  private hasBeenDisposed = false;

  /** @internal */
  protected constructor(navigation: Navigation, node?: TransformNode) {
    const dispose = (): void => this.dispose();
    this.navigation = navigation;
    this.observers = [navigation.onDisposeObservable.add(dispose)];
    if (node) this.observers.push(node.onDisposeObservable.add(dispose));
    navigation.features.add(this);
  }

  get isDisposed(): boolean {
    return this.hasBeenDisposed;
  }

  dispose(): void {
    if (this.isDisposed) return;
    this.hasBeenDisposed = true;
    for (const observer of this.observers) observer.remove(true);
    this.navigation.features.delete(this);
    this.leaveWorld();
    this.onDisposeObservable.notifyObservers(this);
    for (const member of Object.values(this)) if (member instanceof Observable) member.clear();
  }

  /** @internal Called before every query and update, to take in what has happened to its node. */
  catchUp(): void {}

  /** @internal */
  protected abstract leaveWorld(): void;
}

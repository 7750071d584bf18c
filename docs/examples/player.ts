import type { TransformNode } from '@babylonjs/core';
import type { Navigation, NavigationPlayer } from 'hotfoot';

/** W, A, S and D run, Space jumps and C slides. `keys` holds the codes of the keys that are down. */
export function addKeyboardPlayer(navigation: Navigation, node: TransformNode, keys: Set<string>): NavigationPlayer {
  const player = navigation.addPlayer(node);
  const axis = (plus: string, minus: string): number => Number(keys.has(plus)) - Number(keys.has(minus));
  const observer = navigation.scene.onBeforeAnimationsObservable.add(() => {
    player.input.move.set(axis('KeyD', 'KeyA'), 0, axis('KeyW', 'KeyS'));
    player.input.jump = keys.has('Space');
    player.input.slide = keys.has('KeyC');
  });
  player.onDisposeObservable.add(() => observer.remove());
  return player;
}

import { TransformNode } from '@babylonjs/core/Meshes/transformNode.js';
import type { Scene } from '@babylonjs/core/scene.js';
import {
  type AgentOptions,
  Navigation,
  type NavigationAgent,
  type NavigationBody,
  type NavigationOptions,
} from 'hotfoot';
import type { Bounds, Vec3 } from 'hotfoot/math';
import { surfaceOf } from '../layout/colliders.ts';
import type { Disposables, LevelContext } from '../level.ts';

/** A level that is built and baked, with nobody in it yet. */
export interface Arena {
  readonly navigation: Navigation;
  readonly bounds: Bounds;
  /** The game disposes of these in the end. */
  readonly disposables: Disposables;
}

/** What every level asks of its bake. The game's own tick moves the agents. */
export function bakeOptions({ worker, signal, onProgress }: LevelContext): NavigationOptions {
  return { autoUpdate: false, worker, signal, onProgress };
}

/** Bakes the scene's static bodies within the bounds. */
export async function bakeArena(
  context: LevelContext,
  disposables: Disposables,
  bounds: Bounds,
  options: NavigationOptions = {},
): Promise<Arena> {
  const navigation = await Navigation.bake(context.scene, { ...bakeOptions(context), bounds, surfaceOf, ...options });
  return { navigation: disposables.keep(navigation), bounds, disposables };
}

/** Gives `add` an empty node at `feet`, which lasts as long as what it adds. The views draw from the body instead. */
export function spawnAt<Added extends NavigationBody>(
  scene: Scene,
  feet: Vec3,
  add: (node: TransformNode) => Added,
): Added {
  const node = new TransformNode('actor', scene);
  node.position.set(feet.x, feet.y, feet.z);
  const added = add(node);
  added.onDisposeObservable.add(() => node.dispose());
  return added;
}

export function spawnAgent(navigation: Navigation, feet: Vec3, options?: AgentOptions): NavigationAgent {
  return spawnAt(navigation.scene, feet, (node) => navigation.addAgent(node, options));
}

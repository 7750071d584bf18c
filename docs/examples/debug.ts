import type { Vector3 } from '@babylonjs/core';
import type { Navigation } from 'hotfoot';
import { NavigationView } from 'hotfoot/debug';

export async function inspect(navigation: Navigation, from: Vector3, to: Vector3): Promise<void> {
  const view = new NavigationView(navigation, { ground: true, links: true, paths: true });
  view.islands = true; // Every option is also a property.

  const refusal = await view.whyNot(from, to); // Draws the route as far as it goes, and what stops it.
  console.log(refusal?.message ?? 'There is a way.'); // Too high by 0.3 m: the ledge is 4 m up, ...
}

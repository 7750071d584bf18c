import { TransformNode } from '@babylonjs/core/Meshes/transformNode.js';
import type { Scene } from '@babylonjs/core/scene.js';
import { type Bounds, type Vec3, vec3 } from 'hotfoot/math';
import { addLayoutColliders } from '../../layout/colliders.ts';
import type { Disposables } from '../../level.ts';
import { PlotWindow } from './plot-window.ts';
import { createPlot, PLOT_LENGTH, plotIndexAt, TOWN_BOUNDS } from './plots.ts';

/** How far around the player the ground is baked. */
export const STREAMING_RADIUS = 80;
const BAKED_PLOTS = STREAMING_RADIUS / PLOT_LENGTH;
/** Plots are whole before the bake reaches them, and outlast it, so that none is baked twice. */
const SOLID_PLOTS = BAKED_PLOTS + 3;
/** These stay solid and baked, so that a new round can begin at once. */
export const START_BOUNDS: Bounds = {
  min: vec3(TOWN_BOUNDS.min.x, TOWN_BOUNDS.min.y, -BAKED_PLOTS * PLOT_LENGTH),
  max: TOWN_BOUNDS.max,
};

/** The town's static bodies, which come and go around the player. The navigation finds them by itself. */
export class Town {
  /** What the navigation streams around. */
  readonly focus: TransformNode;
  readonly plots: PlotWindow;

  constructor(
    private readonly scene: Scene,
    readonly seed: number,
  ) {
    this.focus = new TransformNode('town focus', scene);
    this.plots = new PlotWindow((index, disposables) => this.addPlot(index, disposables), SOLID_PLOTS, SOLID_PLOTS);
    this.follow(vec3());
    this.plots.finish();
  }

  /** Call once a tick. It adds one piece, which is far more than a runner needs. */
  follow(position: Vec3): void {
    this.focus.position.set(position.x, position.y, position.z);
    this.plots.moveTo(plotIndexAt(position));
    this.plots.step();
    // Only after a leap, such as to the start.
    this.plots.finish(BAKED_PLOTS);
  }

  dispose(): void {
    this.plots.dispose();
    this.focus.dispose();
  }

  private *addPlot(index: number, disposables: Disposables): Generator<void> {
    for (const piece of createPlot(this.seed, index).pieces) {
      disposables.keep(addLayoutColliders(this.scene, [piece]));
      yield;
    }
  }
}

import type { Scene } from '@babylonjs/core/scene.js';
import { distance, type Vec3, vec3 } from 'hotfoot/math';
import type { MazeLayout } from '../layout.ts';
import { Ferry } from './ferry.ts';
import { Gate } from './gate.ts';
import { Shuttle } from './shuttle.ts';
import { type Bystander, Slider } from './slider.ts';

/** It leaves a runner room to squeeze past, but not a creature. */
export const BLOCK = vec3(4, 4, 4);
const BLOCK_SPEED = 2.8;
const BLOCK_REST_SECONDS = 7;
/** How near the player's feet must be to a lever. */
const LEVER_REACH = 3.8;

/** Everything in the maze that moves by itself or by a lever. */
export class Machinery {
  readonly gates: readonly Gate[];
  readonly block: Shuttle;
  readonly ferry: Ferry;
  /** The sliders that can stand in a creature's way. */
  readonly obstacles: readonly Slider[];

  constructor(scene: Scene, { gates, blockTrack, ferryDocks }: MazeLayout) {
    this.gates = gates.map((edge) => new Gate(scene, edge));
    const block = new Slider(scene, { track: blockTrack, size: BLOCK, speed: BLOCK_SPEED });
    this.block = new Shuttle(block, BLOCK_REST_SECONDS);
    this.ferry = new Ferry(scene, ferryDocks);
    this.obstacles = [...this.gates.map((gate) => gate.slider), block];
  }

  /** The gate that has a lever within reach. */
  gateAt(feet: Vec3): Gate | undefined {
    return this.gates.find(({ levers }) => levers.some(({ at }) => distance(at, feet) < LEVER_REACH));
  }

  tick(bystanders: readonly Bystander[]): void {
    for (const gate of this.gates) gate.tick(bystanders);
    this.block.tick(bystanders);
    this.ferry.tick();
  }

  reset(): void {
    for (const machine of [...this.gates, this.block, this.ferry.shuttle]) machine.reset();
  }

  dispose(): void {
    for (const slider of [...this.obstacles, this.ferry.shuttle.slider]) slider.dispose();
  }
}

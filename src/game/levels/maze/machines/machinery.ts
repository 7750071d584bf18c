import type { Navigation } from 'hotfoot';
import { type Vec3, vec3 } from 'hotfoot/math';
import type { Surface } from '../../../layout/layout.ts';
import type { MazeLayout, Track } from '../layout.ts';
import { Gate } from './gate.ts';
import { Shuttle } from './shuttle.ts';

/** It leaves a runner room to squeeze past, but not a creature. */
const BLOCK = { size: vec3(4, 4, 4), speed: 2.8, restSeconds: 7 };
const DECK: Surface = { name: 'wood', speed: 1 };
const FERRY = { size: vec3(5, 0.5, 5), speed: 3.4, restSeconds: 2, surface: DECK };

/** Everything in the maze that moves by itself or by a lever. */
export class Machinery {
  readonly gates: readonly Gate[];
  readonly block: Shuttle;
  /** A deck that crosses the chasm, level with its banks. */
  readonly ferry: Shuttle;

  constructor(navigation: Navigation, { gates, blockTrack, ferryDocks: [north, south] }: MazeLayout) {
    const deck = FERRY.size;
    const berths: Track = [vec3(north.x, -deck.y, north.z + deck.z / 2), vec3(south.x, -deck.y, south.z - deck.z / 2)];
    this.gates = gates.map((edge) => new Gate(navigation, edge));
    this.block = new Shuttle(navigation.scene, { ...BLOCK, track: blockTrack });
    this.ferry = new Shuttle(navigation.scene, { ...FERRY, track: berths });
    navigation.addObstacle(this.block.node, { follow: true });
    navigation.addPlatform(this.ferry.node, { stops: this.ferry.stops });
  }

  /** The gate that has a lever within reach. */
  gateAt(feet: Vec3): Gate | undefined {
    return this.gates.find((gate) => gate.isWithinReachOf(feet));
  }

  tick(): void {
    for (const machine of this.machines) machine.tick();
  }

  reset(): void {
    for (const machine of this.machines) machine.reset();
  }

  dispose(): void {
    for (const machine of this.machines) machine.dispose();
  }

  private get machines(): Array<Gate | Shuttle> {
    return [...this.gates, this.block, this.ferry];
  }
}

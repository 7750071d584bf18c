import type { Scene } from '@babylonjs/core/scene.js';
import { along, directionAcross, distance, set, TICK, vec3 } from 'hotfoot/math';
import type { Ride } from '../../../../core/search/waypoints/survey/linking.ts';
import type { Track } from '../layout.ts';
import { Shuttle } from './shuttle.ts';
import { Slider } from './slider.ts';

const DECK = vec3(5, 0.5, 5);
const SPEED = 3.4;
const REST_SECONDS = 2;
/** Creatures keep this far to the right, and wait this far back from the edge. */
const LANE_OFFSET = 1.2;
const WAITING_DISTANCE = 1.5;

/** A deck that shuttles north and south over the chasm, level with its banks. */
export class Ferry {
  readonly shuttle: Shuttle;
  /** One lane each way, for the waypoint network. */
  readonly rides: readonly Ride[];
  private readonly drift = vec3();

  constructor(scene: Scene, docks: Track) {
    const [north, south] = docks;
    const berths: Track = [vec3(north.x, -DECK.y, north.z + DECK.z / 2), vec3(south.x, -DECK.y, south.z - DECK.z / 2)];
    const surface = { name: 'wood', speed: 1, drift: this.drift };
    this.shuttle = new Shuttle(new Slider(scene, { track: berths, size: DECK, speed: SPEED, surface }), REST_SECONDS);
    // On average a rider waits for half a round trip, which takes as long as a crossing and a rest.
    const seconds = 2 * (distance(...berths) / SPEED + REST_SECONDS);
    this.rides = [rideAcross([north, south], seconds), rideAcross([south, north], seconds)];
  }

  tick(): void {
    const { position, previous } = this.shuttle.slider;
    this.shuttle.tick([]);
    set(this.drift, (position.x - previous.x) / TICK, 0, (position.z - previous.z) / TICK);
  }
}

function rideAcross([near, far]: Track, seconds: number): Ride {
  const ahead = directionAcross(near, far);
  const right = vec3(-ahead.z, 0, ahead.x);
  return {
    from: along(along(near, right, LANE_OFFSET), ahead, -WAITING_DISTANCE),
    to: along(along(far, right, LANE_OFFSET), ahead, WAITING_DISTANCE),
    seconds,
  };
}

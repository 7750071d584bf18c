import type { Navigation, NavigationDoor } from 'hotfoot';
import { along, clamp, copy, distance, distanceAcross, TICK, type Vec3, vec3 } from 'hotfoot/math';
import { addBlock } from '../../../layout/colliders.ts';
import { around, DIRECTIONS } from '../../../layout/frame.ts';
import type { Side } from '../../../layout/layout.ts';
import type { EdgeMark } from '../plan.ts';
import { GATE_HEIGHT, GATE_WIDTH, onBothFaces, onEdge } from '../walls.ts';

export interface Lever {
  /** Its pivot, on the wall. */
  readonly at: Vec3;
  readonly facing: Side;
}

export const GATE_THICKNESS = 0.3;
/** A gate opens again by itself, so that the creatures cannot be shut out for good. */
export const SHUT_SECONDS = 14;
const SPEED = 9;
const LEVER_HEIGHT = 1.3;
const LEVER_FROM_OPENING = 0.4;
/** How near the player's feet must be to a lever, and how far its handle stands out from the wall. */
const LEVER_REACH = 3.8;
const HANDLE_DEPTH = 0.4;
/** With its bars this high, everyone can pass under. */
const HEADROOM = 3.3;

/** A portcullis, with a lever on either side. */
export class Gate {
  readonly levers: readonly Lever[];
  /** The foot of its bars, now and one tick ago. */
  readonly position = vec3();
  readonly previous = vec3();
  /** Until it opens by itself. */
  secondsLeft = 0;
  private readonly door: NavigationDoor;

  constructor(
    navigation: Navigation,
    readonly edge: EdgeMark,
  ) {
    const doorway = onEdge(edge, around(0, GATE_WIDTH), [0, GATE_HEIGHT], GATE_THICKNESS);
    this.door = navigation.addDoor(addBlock(navigation.scene, doorway), { isOpen: true });
    this.levers = onBothFaces(edge, GATE_WIDTH / 2 + LEVER_FROM_OPENING, LEVER_HEIGHT);
    this.reset();
  }

  /** Or about to be. */
  get isShut(): boolean {
    return this.secondsLeft > 0;
  }

  /** Whether its bars have just come all the way down or up. */
  get hasJustStopped(): boolean {
    const { y } = this.position;
    return y !== this.previous.y && (y === 0 || y === GATE_HEIGHT);
  }

  /** From the gateway itself, or with no wall between the hand and a lever. */
  isWithinReachOf(feet: Vec3): boolean {
    const { probe } = this.door.navigation;
    const hand = vec3(feet.x, feet.y + LEVER_HEIGHT, feet.z);
    const isInGateway = distanceAcross(feet, this.edge.at) < GATE_WIDTH / 2;
    return this.levers.some(
      ({ at, facing }) =>
        distance(at, feet) < LEVER_REACH &&
        (isInGateway || !probe.ray(hand, along(at, DIRECTIONS[facing], HANDLE_DEPTH))),
    );
  }

  toggle(): void {
    this.secondsLeft = this.isShut ? 0 : SHUT_SECONDS;
  }

  tick(): void {
    const { door, position } = this;
    this.secondsLeft = Math.max(0, this.secondsLeft - TICK);
    door.isOpen = !this.isShut && position.y >= HEADROOM;
    copy(this.previous, position);
    const lowest = door.isBlocked ? HEADROOM : 0;
    position.y = clamp(position.y + (this.isShut ? -SPEED : SPEED) * TICK, lowest, GATE_HEIGHT);
  }

  reset(): void {
    this.secondsLeft = 0;
    this.door.isOpen = true;
    copy(this.position, this.edge.at).y = GATE_HEIGHT;
    copy(this.previous, this.position);
  }

  dispose(): void {
    this.door.node.dispose();
  }
}

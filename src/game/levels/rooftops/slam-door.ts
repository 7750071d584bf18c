import type { Navigation, NavigationDoor } from 'hotfoot';
import { distanceAcross, TICK, type Vec3, vec3 } from 'hotfoot/math';
import { addBlock } from '../../layout/colliders.ts';
import { middle } from '../../layout/frame.ts';
import type { Piece } from '../../layout/layout.ts';
import type { Round } from '../../rules/round.ts';

/** Long enough to send a pack the long way round, and too short to hide behind. */
export const BARRED_SECONDS = 7;
/** From the feet to the middle of the threshold. It is generous, since a door is slammed at a run. */
const REACH = 4.5;
const REACH_ABOVE = 2;

/** A door that stands open until the player slams it, and whose bar then gives way after a while. */
export class SlamDoor {
  /** The middle of its threshold. */
  readonly position: Vec3;
  /** Until it opens again; 0 while it is open. */
  secondsLeft = 0;
  private readonly door: NavigationDoor;

  /** `doorway` is what the shut leaves fill, and faces the way that they swing open. */
  constructor(
    navigation: Navigation,
    readonly doorway: Piece,
    private readonly round: Round,
  ) {
    this.position = vec3(middle(doorway.x), doorway.y[0], middle(doorway.z));
    this.door = navigation.addDoor(addBlock(navigation.scene, doorway), { isOpen: true });
  }

  get isOpen(): boolean {
    return this.door.isOpen;
  }

  /** It has been slammed, but somebody is still in the doorway. */
  get isBlocked(): boolean {
    return this.door.isBlocked;
  }

  isWithinReachOf(feet: Vec3): boolean {
    return distanceAcross(feet, this.position) < REACH && feet.y - this.position.y < REACH_ABOVE;
  }

  toggle(): void {
    this.door.isOpen = !this.isOpen;
    this.secondsLeft = this.isOpen ? 0 : BARRED_SECONDS;
    this.round.emit(this.isOpen ? 'door-open' : 'door-slam', this.position);
  }

  tick(): void {
    if (this.isOpen) return;
    this.secondsLeft -= TICK;
    if (this.secondsLeft <= 0) this.toggle();
  }

  reset(): void {
    this.door.isOpen = true;
    this.secondsLeft = 0;
  }

  dispose(): void {
    this.door.node.dispose();
  }
}

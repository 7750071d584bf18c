import type { TransformNode } from '@babylonjs/core/Meshes/transformNode.js';
import type { Navigation, NavigationBody } from 'hotfoot';
import { smoothstep, TICKS_PER_SECOND, type Vec3, vec3 } from 'hotfoot/math';
import { addBlock } from '../../layout/colliders.ts';
import { middle, span } from '../../layout/frame.ts';
import type { Extent } from '../../layout/layout.ts';
import type { Round } from '../../rules/round.ts';

export const DECK_THICKNESS = 0.2;
/** At the bottom the deck stands this proud of the ground, so that it is what the feet touch. */
const DECK_LIP = 0.04;
const REST_TICKS = Math.round(1.4 * TICKS_PER_SECOND);
const TRIP_TICKS = Math.round(1.8 * TICKS_PER_SECOND);
const LEG_TICKS = REST_TICKS + TRIP_TICKS;
/** A ride, with the usual wait for it. */
const USUAL_SECONDS = 4;
/** Whoever is under the deck as it comes down is thrown clear, away from the tower, when it is this near their head. */
const HEADROOM = 3.5;
const SHOVE = vec3(0, 2, 9);

/** A deck that goes up and down for ever. The game moves its node, and the navigation carries whoever is on it. */
export class Lift {
  /** Of the deck's top, now and one tick ago. */
  height: number;
  previousHeight: number;
  private readonly deck: TransformNode;
  private ticks = 0;

  constructor(
    private readonly navigation: Navigation,
    readonly shaft: Extent,
    private readonly round: Round,
  ) {
    this.height = this.previousHeight = this.heightAt(0);
    this.deck = addBlock(navigation.scene, { ...shaft, y: [this.height - DECK_THICKNESS, this.height] });
    const stops = [0, 1].map((share) => this.middleAt(this.heightAt(share)));
    navigation.addPlatform(this.deck, { stops, seconds: USUAL_SECONDS });
  }

  /** Whether a body's feet are within the shaft, seen from above, give or take `margin` metres. */
  covers({ x, z }: Vec3, margin: number): boolean {
    const { shaft } = this;
    return (
      Math.abs(x - middle(shaft.x)) < span(shaft.x) / 2 + margin &&
      Math.abs(z - middle(shaft.z)) < span(shaft.z) / 2 + margin
    );
  }

  /** Call once a tick, before the navigation's update. */
  tick(): void {
    this.ticks = (this.ticks + 1) % (2 * LEG_TICKS);
    const share = smoothstep(REST_TICKS, LEG_TICKS, this.ticks % LEG_TICKS);
    this.moveTo(this.heightAt(this.ticks < LEG_TICKS ? share : 1 - share));
    if (this.ticks % LEG_TICKS === REST_TICKS) this.round.emit('lift', this.middleAt(this.height));
    if (this.height >= this.previousHeight) return;
    for (const body of [...this.navigation.players, ...this.navigation.agents]) this.shoveIfBelow(body);
  }

  reset(): void {
    this.ticks = 0;
    this.moveTo(this.heightAt(0));
    this.previousHeight = this.height;
  }

  dispose(): void {
    this.deck.dispose();
  }

  private heightAt(share: number): number {
    const [bottom, top] = this.shaft.y;
    return bottom + DECK_LIP + share * (top - bottom - DECK_LIP);
  }

  private middleAt(height: number): Vec3 {
    return vec3(middle(this.shaft.x), height - DECK_THICKNESS / 2, middle(this.shaft.z));
  }

  private moveTo(height: number): void {
    this.previousHeight = this.height;
    this.height = height;
    this.deck.position.y = height - DECK_THICKNESS / 2;
  }

  private shoveIfBelow(other: NavigationBody): void {
    const { position, grounded } = other.body;
    const { radius, height, stepHeight } = other.profile;
    const above = this.height - position.y;
    if (grounded && above > stepHeight && above < height + HEADROOM && this.covers(position, radius / 2))
      other.push(SHOVE);
  }
}

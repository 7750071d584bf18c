import { Quaternion, Vector3 } from '@babylonjs/core/Maths/math.vector.js';
import { smoothstep } from '../../../core/easing.ts';
import type { Body } from '../../../core/motor/body.ts';
import { along, directionOf, distance, type Vec3, vec3 } from '../../../core/vec3.ts';
import type { Probe } from '../../../core/world/probe.ts';
import type { Playhead } from '../playback/playhead.ts';
import { type Armature, FULLEST_STRETCH } from '../rig/armature.ts';
import type { FigureSpace } from '../rig/figure-space.ts';
import type { Limb } from '../rig/rig.ts';

/** How long the hands take to get to an edge, and the share of the clip in which they come and go. */
const GRAB_SECONDS = 0.05;
const FADE_PHASE = 0.12;
/** The wrist is this far above the edge, and this far short of it. */
const WRIST_CLEARANCE = 0.03;
/** The edge is felt for within these metres of the grip: up and down, to and fro, and in from its lip. */
const FEEL = { height: 0.35, depth: 0.3, inset: 0.06 };
/** Where a ledge ends short of a hand, the hand tries these shares of its way out from the middle. */
const NARROWING = [1, 0.6, 0.25];
/** How far apart the hands are, in widths of the shoulders. */
const GRIP_WIDTH = 1.2;
const UP = vec3(0, 1, 0);

const wrist = new Vector3();
const excess = new Vector3();
const rotation = new Quaternion();

/** Puts each hand on the real edge, which may slope or run aslant. The body follows where the arms are too short. */
export class LedgeHold {
  /** In the world. */
  private readonly wrists = [new Vector3(), new Vector3()];
  /** What they were found for. */
  private readonly grip = new Vector3();
  private heading = Number.NaN;
  private readonly halfWidth: number;

  /** The armature must be at rest. */
  constructor(
    private readonly armature: Armature,
    private readonly space: FigureSpace,
    private readonly arms: readonly Limb[],
    private readonly probe: Probe,
  ) {
    this.halfWidth =
      (GRIP_WIDTH * Math.abs(armature.positions[arms[0].upper].x - armature.positions[arms[1].upper].x)) / 2;
  }

  update({ clip: { hold }, phase, clipSeconds }: Playhead, body: Readonly<Body>): void {
    if (!hold) return;
    const arrived = hold.from > 0 ? smoothstep(hold.from - FADE_PHASE, hold.from, phase) : 1;
    const left = smoothstep(hold.to, hold.to + FADE_PHASE, phase);
    const weight = smoothstep(0, GRAB_SECONDS, clipSeconds) * arrived * (1 - left);
    if (weight === 0) return;
    if (body.heading !== this.heading || distance(body.grip, this.grip) > 0) this.feelForEdge(body);
    const { armature, arms } = this;
    if (hold.hands === 'both') for (const side of arms.keys()) this.pullBody(side, weight);
    for (const [side, arm] of arms.entries()) {
      if (hold.hands === (side === 0 ? 'right' : 'left')) continue;
      this.space.toFigure(this.wrists[side], wrist);
      Vector3.LerpToRef(armature.positions[arm.end], wrist, weight, wrist);
      armature.reach(arm, wrist, rotation.copyFrom(armature.rotations[arm.end]));
    }
  }

  private pullBody(side: number, weight: number): void {
    const { upper, length } = this.arms[side];
    this.space.toFigure(this.wrists[side], excess).subtractInPlace(this.armature.positions[upper]);
    const beyond = excess.length() - FULLEST_STRETCH * length;
    if (beyond <= 0) return;
    excess.normalize().scaleInPlace(beyond * weight);
    this.armature.shift(excess.x, excess.y, excess.z);
  }

  private feelForEdge({ grip, heading }: Readonly<Body>): void {
    this.grip.set(grip.x, grip.y, grip.z);
    this.heading = heading;
    const ahead = directionOf(heading);
    const left = directionOf(heading + (this.space.mirror * Math.PI) / 2);
    for (const [side, wrist] of this.wrists.entries()) {
      const spots = NARROWING.map((share) => along(grip, left, share * this.halfWidth * (side === 0 ? 1 : -1)));
      const edge = spots.map((spot) => this.edgeAt(spot, ahead)).find(Boolean) ?? spots[0];
      const { x, y, z } = along(edge, ahead, -WRIST_CLEARANCE);
      wrist.set(x, y + WRIST_CLEARANCE, z);
    }
  }

  private edgeAt(spot: Vec3, ahead: Vec3): Vec3 | undefined {
    const { probe } = this;
    for (const inset of [FEEL.inset, FEEL.depth]) {
      const onTop = along(spot, ahead, inset);
      const top = probe.ray(along(onTop, UP, FEEL.height), along(onTop, UP, -FEEL.height));
      if (!top || top.fraction === 0) continue;
      const { y } = top.point;
      const underLip = vec3(onTop.x, y - WRIST_CLEARANCE, onTop.z);
      const face = probe.ray(along(underLip, ahead, -inset - FEEL.depth), underLip)?.point ?? spot;
      return vec3(face.x, y, face.z);
    }
    return undefined;
  }
}

import type { Capsule } from '../world/probe.ts';
import type { Profile } from './profile.ts';

/** The shapes that collide for a body. Capsules float above the floor, so that steps pass under them. */
export interface BodyShapes {
  readonly standing: Capsule;
  readonly sliding: Capsule;
  /** Cast downwards to find the floor over a crack or just past an edge. */
  readonly foot: Capsule;
  /** The space under the standing capsule in which a falling body finds a floor. */
  readonly legs: Capsule;
}

/** The motor stops this far short of what it hits, so that the next sweep starts free. */
export const SKIN = 0.01;
/** A proof asks for a wider body and a smaller foot than the motor has, which leaves room for error. */
export const PROOF_MARGIN = 0.02;
const STEP_RESERVE = 0.05;
const FOOT_RADIUS = 0.15;
const PROOF_FOOT_RADIUS = 0.04;
/** What a tick's stride into the steepest slope takes from the room under a wide capsule. */
const SLOPE_ROOM = 0.07;

export function motorShapes(profile: Profile): BodyShapes {
  return shapesOf(profile, 0, tallestStep(profile), Math.min(FOOT_RADIUS, profile.radius / 2));
}

export function proofShapes(profile: Profile): BodyShapes {
  return shapesOf(profile, PROOF_MARGIN, profile.stepHeight + SKIN, PROOF_FOOT_RADIUS);
}

/** The motor takes a slightly taller step than is ever planned, because a body strays a little from the proven line. */
export function tallestStep(profile: Profile): number {
  return profile.stepHeight + STEP_RESERVE;
}

/** The least upward part of the normal of a floor that can be stood on. */
export function steepestNormalY(profile: Profile): number {
  const roundingAllowance = 1e-3;
  return Math.cos((profile.maxSlopeDegrees * Math.PI) / 180) - roundingAllowance;
}

function shapesOf(profile: Profile, margin: number, lift: number, footRadius: number): BodyShapes {
  const radius = profile.radius + margin;
  const liftOnSlopes = profile.radius * (1 / steepestNormalY(profile) - 1) + SLOPE_ROOM;
  return {
    standing: {
      radius,
      bottom: Math.min(Math.max(lift, liftOnSlopes), profile.height - 2 * radius),
      top: profile.height,
    },
    sliding: { radius, bottom: profile.slideHeight - 2 * radius, top: profile.slideHeight },
    foot: { radius: footRadius, bottom: 0, top: 2 * footRadius },
    legs: { radius: FOOT_RADIUS + margin, bottom: -margin, top: tallestStep(profile) + FOOT_RADIUS + margin },
  };
}

/** What a body is and can do. The bake, the motor and the player all read their limits here. Metres and seconds. */
export interface Profile {
  readonly radius: number;
  readonly height: number;
  readonly runSpeed: number;
  /** On the ground, in m/s². */
  readonly acceleration: number;
  readonly stepHeight: number;
  readonly maxSlopeDegrees: number;
  readonly gravity: number;
  /** The apex of a full jump; 0 for a body that cannot jump. */
  readonly jumpHeight: number;
  /** The highest ledge above the feet that the hands catch; 0 for a body that cannot climb. */
  readonly reach: number;
  /** The longest drop that a route may take. */
  readonly maxDrop: number;
  readonly slideHeight: number;
  /** The longest cover that a slide passes under; 0 for a body that cannot slide. */
  readonly slideLength: number;
}

export const RUNNER: Profile = {
  radius: 0.3,
  height: 1.8,
  runSpeed: 6,
  acceleration: 50,
  stepHeight: 0.4,
  maxSlopeDegrees: 45,
  gravity: 20,
  jumpHeight: 1.2,
  reach: 2.5,
  maxDrop: 6,
  slideHeight: 0.8,
  slideLength: 6,
};

export const SAND_CREATURE: Profile = {
  ...RUNNER,
  radius: 1,
  height: 3,
  runSpeed: 5,
  acceleration: 30,
  jumpHeight: 0,
  reach: 0,
  maxDrop: RUNNER.stepHeight,
  slideHeight: 3,
  slideLength: 0,
};

export const PROFILES = { runner: RUNNER, 'sand-creature': SAND_CREATURE } as const;

const MAY_BE_ZERO: ReadonlyArray<keyof Profile> = ['jumpHeight', 'reach', 'maxDrop', 'slideLength'];
const STEEPEST_SLOPE_DEGREES = 80;

/** Fills a profile in from the runner's, and refuses one that no body could have. */
export function createProfile(changes: Partial<Profile> = {}): Profile {
  const profile: Profile = { ...RUNNER, ...changes };
  for (const [key, value] of Object.entries(profile)) {
    if (!(key in RUNNER)) throw new RangeError(`A profile has no "${key}". It has ${Object.keys(RUNNER).join(', ')}.`);
    const mayBeZero = MAY_BE_ZERO.includes(key as keyof Profile);
    if (!Number.isFinite(value) || value < 0 || (value === 0 && !mayBeZero)) {
      throw new RangeError(`The profile's ${key} must be a number ${mayBeZero ? 'from' : 'above'} 0, not ${value}.`);
    }
  }
  if (profile.height < profile.stepHeight + 2 * profile.radius) {
    throw new RangeError("The profile's height must be at least its stepHeight plus twice its radius.");
  }
  if (profile.slideLength > 0 && profile.slideHeight <= 2 * profile.radius) {
    throw new RangeError("The profile's slideHeight must be above twice its radius, unless slideLength is 0.");
  }
  if (profile.maxSlopeDegrees > STEEPEST_SLOPE_DEGREES) {
    throw new RangeError(`The profile's maxSlopeDegrees must be at most ${STEEPEST_SLOPE_DEGREES}.`);
  }
  return profile;
}

/** The upward speed at which a jump rises `apex` metres. */
export function launchSpeed(profile: Profile, apex: number = profile.jumpHeight): number {
  return Math.sqrt(2 * profile.gravity * apex);
}

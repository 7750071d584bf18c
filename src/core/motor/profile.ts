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
  /** The durability that it takes off a block or a door in a second; 0 for a body that never digs. */
  readonly digRate: number;
}

/** A profile as a user may write it out: `digRate` can be left out, and is then 0. */
export interface WrittenProfile extends Omit<Profile, 'digRate'> {
  readonly digRate?: number;
}

export const RUNNER: Profile = Object.freeze({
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
  digRate: 0,
});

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

const MAY_BE_ZERO: ReadonlyArray<keyof Profile> = ['jumpHeight', 'reach', 'maxDrop', 'slideLength', 'digRate'];
const STEEPEST_SLOPE_DEGREES = 80;

/** A body whose height was not given is this many radii tall. */
const STOCKY = 3;
const ROUNDING = 1e-9;

/** Fills a profile in from `base`, fits what was not given to the size, and refuses one that no body could have. */
export function createProfile(changes: Partial<Profile> = {}, base: Profile = RUNNER): Profile {
  const given: Partial<Profile> = Object.fromEntries(
    Object.entries(changes).filter(([, value]) => value !== undefined),
  );
  for (const [key, value] of Object.entries(given)) checkValue(key, value);
  const plain: Profile = { ...base, ...given };
  const profile = problemWith(plain) ? fitted(given, base) : plain;
  const problem = problemWith(profile);
  if (problem) throw new RangeError(`The profile's ${problem}.`);
  return profile;
}

function checkValue(key: string, value: number): void {
  if (!(key in RUNNER)) throw new RangeError(`A profile has no "${key}". It has ${Object.keys(RUNNER).join(', ')}.`);
  const mayBeZero = MAY_BE_ZERO.includes(key as keyof Profile);
  if (!Number.isFinite(value) || value < 0 || (value === 0 && !mayBeZero)) {
    throw new RangeError(`The profile's ${key} must be a number ${mayBeZero ? 'from' : 'above'} 0, not ${value}.`);
  }
}

/** The capsule floats a step above the floor, so it needs its own width on top of that. */
function problemWith({ radius, height, stepHeight, slideHeight, slideLength, maxSlopeDegrees }: Profile): string {
  if (height <= 2 * radius) return `height of ${height} must be above twice its radius of ${radius}`;
  if (height + ROUNDING < stepHeight + 2 * radius)
    return 'height must be at least its stepHeight plus twice its radius';
  if (slideLength > 0 && slideHeight <= 2 * radius) {
    return 'slideHeight must be above twice its radius, unless slideLength is 0';
  }
  return maxSlopeDegrees > STEEPEST_SLOPE_DEGREES ? `maxSlopeDegrees must be at most ${STEEPEST_SLOPE_DEGREES}` : '';
}

/** Changes only values that were not given, and only where the base's do not fit. */
function fitted(given: Partial<Profile>, base: Profile): Profile {
  const wished: Profile = { ...base, ...given };
  const isTooShort = wished.height < wished.stepHeight + 2 * wished.radius;
  let { radius, height } = wished;
  if (isTooShort && given.radius && !given.height) height = Math.max(STOCKY * radius, wished.stepHeight + 2 * radius);
  if (isTooShort && given.height && !given.radius) radius = Math.min(radius, (base.radius / base.height) * height);
  const stepHeight = given.stepHeight ?? Math.min(base.stepHeight, height - 2 * radius);
  const isSlideFit = base.slideHeight > 2 * radius && base.slideHeight <= height;
  const duckedHeight = Math.min((RUNNER.slideHeight / RUNNER.radius) * radius, (2 * radius + height) / 2);
  const slideHeight = given.slideHeight ?? (isSlideFit ? base.slideHeight : duckedHeight);
  return { ...wished, radius, height, stepHeight, slideHeight };
}

/** The upward speed at which a jump rises `apex` metres. */
export function launchSpeed(profile: Profile, apex: number = profile.jumpHeight): number {
  return Math.sqrt(2 * profile.gravity * apex);
}

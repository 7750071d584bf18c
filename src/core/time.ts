export const TICKS_PER_SECOND = 60;

/** The seconds by which one simulation tick advances. */
export const TICK = 1 / TICKS_PER_SECOND;

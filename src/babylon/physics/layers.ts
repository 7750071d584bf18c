// Collision layers, as bits of a shape's `filterMembershipMask`.

export const EVERY_LAYER = 0xffffffff;
/** What never moves. A probe with this mask sees a level without its gates, blocks and platforms. */
export const FIXED_LAYER = 1;
export const MOVING_LAYER = 2;

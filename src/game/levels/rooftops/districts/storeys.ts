/** Roof heights. Each storey is one climb above the last, and two at once are a wall. */
export const ONE_STOREY = 2.4;
export const TWO_STOREYS = 4.8;
export const THREE_STOREYS = 7.2;

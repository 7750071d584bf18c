/**
 * Each level's picture, by id. `npm run pictures` retakes them. Addresses are in full, so that a bundler finds them.
 */
export const PICTURES: Partial<Record<string, URL>> = {
  rooftops: new URL('../../../assets/pictures/rooftops.jpg', import.meta.url),
  market: new URL('../../../assets/pictures/market.jpg', import.meta.url),
  maze: new URL('../../../assets/pictures/maze.jpg', import.meta.url),
  siege: new URL('../../../assets/pictures/siege.jpg', import.meta.url),
  lab: new URL('../../../assets/pictures/lab.jpg', import.meta.url),
  horde: new URL('../../../assets/pictures/horde.jpg', import.meta.url),
  endless: new URL('../../../assets/pictures/endless.jpg', import.meta.url),
};

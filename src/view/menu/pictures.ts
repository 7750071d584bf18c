/** Each level's picture, by id. `npm run pictures` retakes them. Addresses are in full, so that a bundler finds them. */
export const PICTURES: Partial<Record<string, URL>> = {};

// The whole public API. Whatever is exported here has to keep working, so think twice before adding to it.
export type { Profile } from './nav/agents/profile.ts';

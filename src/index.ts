// The whole public API. Whatever is exported here has to keep working, so think twice before adding to it.
export { Navigation } from './babylon/library/navigation.ts';
export type { AgentStatus, NavigationAgent } from './babylon/library/navigation-agent.ts';
export type { NavigationCells } from './babylon/library/navigation-cells.ts';
export type { NavigationCrowd } from './babylon/library/navigation-crowd.ts';
export type { AgentOptions, AgentState, NavigationOptions } from './babylon/library/options.ts';
export type { Path, PathOptions, PathStep } from './babylon/library/path.ts';
export { VoxelMap, type VoxelPath } from './babylon/library/voxel-map.ts';
export { type WaypointOptions, type WaypointPath, WaypointTable } from './babylon/library/waypoint-table.ts';
export type { Profile } from './nav/agents/profile.ts';

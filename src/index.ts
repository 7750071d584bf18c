// The whole public API. Whatever is exported here has to keep working, so think twice before adding to it.
export { Navigation } from './babylon/navigation/navigation.ts';
export type { AgentStatus, NavigationAgent } from './babylon/navigation/navigation-agent.ts';
export type { NavigationCells } from './babylon/navigation/navigation-cells.ts';
export type { NavigationCrowd } from './babylon/navigation/navigation-crowd.ts';
export type { AgentOptions, AgentState, NavigationOptions, SurfaceOptions } from './babylon/navigation/options.ts';
export type { Path, PathOptions, PathStep } from './babylon/navigation/path.ts';
export { VoxelMap, type VoxelPath } from './babylon/navigation/voxel-map.ts';
export { type WaypointOptions, type WaypointPath, WaypointTable } from './babylon/navigation/waypoint-table.ts';
export type { Profile } from './core/motor/profile.ts';

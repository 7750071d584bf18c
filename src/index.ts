// The entry `hotfoot`. Whatever is exported here has to keep working, so think twice before adding to it.
export type { Behaviour, BehaviourRun, Noise, SightOptions } from './babylon/navigation/behaviour.ts';
export { Navigation, type NavigationStatistics } from './babylon/navigation/navigation.ts';
export type { AgentStatus, NavigationAgent } from './babylon/navigation/navigation-agent.ts';
export type { AreaOptions, NavigationArea } from './babylon/navigation/navigation-area.ts';
export type { NavigationBlocks } from './babylon/navigation/navigation-blocks.ts';
export type { NavigationBody } from './babylon/navigation/navigation-body.ts';
export type { NavigationCells, PathSearch } from './babylon/navigation/navigation-cells.ts';
export type { NavigationCrowd } from './babylon/navigation/navigation-crowd.ts';
export type { DoorOptions, NavigationDoor } from './babylon/navigation/navigation-door.ts';
export type { NavigationFeature } from './babylon/navigation/navigation-feature.ts';
export type { JumpPadOptions, NavigationJumpPad } from './babylon/navigation/navigation-jump-pad.ts';
export type { LinkOptions, NavigationLink } from './babylon/navigation/navigation-link.ts';
export type { NavigationObstacle, ObstacleOptions } from './babylon/navigation/navigation-obstacle.ts';
export type { NavigationPlatform, PlatformOptions } from './babylon/navigation/navigation-platform.ts';
export type { NavigationPlayer, PlayerInput } from './babylon/navigation/navigation-player.ts';
export type {
  AgentOptions,
  AgentState,
  AgentTypeOptions,
  BlocksOptions,
  BodyOptions,
  CrowdOptions,
  Ladder,
  NavigationOptions,
  PlannerOptions,
  QueryOptions,
  RouteWishes,
  Spot,
  SurfaceOptions,
  Target,
} from './babylon/navigation/options.ts';
export type { Path, PathOptions, PathStep } from './babylon/navigation/path.ts';
export {
  type VoxelEdit,
  type VoxelFaces,
  VoxelMap,
  type VoxelMaterial,
  type VoxelPath,
} from './babylon/navigation/voxel-map.ts';
export { type WaypointOptions, type WaypointPath, WaypointTable } from './babylon/navigation/waypoint-table.ts';
export type { PathSearchOptions } from './core/agents/cell-route-search.ts';
export type { Body } from './core/motor/body.ts';
export {
  type Profile as FullProfile,
  RUNNER as DEFAULT_PROFILE,
  type WrittenProfile as Profile,
} from './core/motor/profile.ts';
export type { Bounds } from './core/vec3.ts';
export type { Capsule, Hit, Probe, Surface } from './core/world/probe.ts';

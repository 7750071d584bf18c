// The entry `hotfoot`. Whatever is exported here has to keep working, so think twice before adding to it.
export type { Behaviour, BehaviourRun, Noise, SightOptions } from './babylon/navigation/bodies/behaviour.ts';
export type { AgentStatus, NavigationAgent } from './babylon/navigation/bodies/navigation-agent.ts';
export type { NavigationBody } from './babylon/navigation/bodies/navigation-body.ts';
export type { NavigationCrowd } from './babylon/navigation/bodies/navigation-crowd.ts';
export type { NavigationPlayer, PlayerInput } from './babylon/navigation/bodies/navigation-player.ts';
export type { AreaOptions, NavigationArea } from './babylon/navigation/features/navigation-area.ts';
export type { NavigationBlocks } from './babylon/navigation/features/navigation-blocks.ts';
export type { DoorOptions, NavigationDoor } from './babylon/navigation/features/navigation-door.ts';
export type { NavigationFeature } from './babylon/navigation/features/navigation-feature.ts';
export type { JumpPadOptions, NavigationJumpPad } from './babylon/navigation/features/navigation-jump-pad.ts';
export type { LinkOptions, NavigationLink } from './babylon/navigation/features/navigation-link.ts';
export type { NavigationObstacle, ObstacleOptions } from './babylon/navigation/features/navigation-obstacle.ts';
export type { NavigationPlatform, PlatformOptions } from './babylon/navigation/features/navigation-platform.ts';
export { Navigation, type NavigationStatistics } from './babylon/navigation/navigation.ts';
export type { NavigationCells, PathSearch } from './babylon/navigation/navigation-cells.ts';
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
  StreamingOptions,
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
export type { PathSearchOptions } from './core/agents/navigator/cell-route-search.ts';
export type { Body } from './core/motor/body.ts';
export {
  type Profile as FullProfile,
  RUNNER as DEFAULT_PROFILE,
  type WrittenProfile as Profile,
} from './core/motor/profile.ts';
export type { Bounds } from './core/vec3.ts';
export type { Capsule, Hit, Probe, Surface } from './core/world/probe.ts';

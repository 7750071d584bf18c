// @ts-nocheck
import type { Scene } from '@babylonjs/core/scene.js';
import { Navigation } from 'hotfoot';
import { TICK, type Vec3 } from 'hotfoot/math';
import { HavokProbe } from '../../../babylon/physics/havok-probe.ts';
import type { Navigator } from '../../../core/agents/navigator.ts';
import { buildWaypointNetwork, type WaypointNetwork } from '../../../core/agents/waypoint-network.ts';
import { bake } from '../../../core/bake/bake.ts';
import { nearestPlace } from '../../../core/graph/nearest-place.ts';
import { createProfile, RUNNER } from '../../../core/motor/profile.ts';
import { MOVES } from '../../../core/moves/registry.ts';
import { abandon, finish, type Task } from '../../../core/task.ts';
import type { NavService } from '../../../core/worker/nav-service.ts';
import { markSurfaces } from '../../chase/core-arena.ts';
import { addLayoutColliders, type LayoutColliders } from '../../layout/colliders.ts';
import type { Piece } from '../../layout/layout.ts';
import { BAKED_BOUNDS, piecesOf, WALL_HEIGHT } from './course.ts';
import type { LabCase, Settings } from './lab-case.ts';
import { boundsOfDifference } from './tiles.ts';

const BAKED_SETTINGS = ['obstaclePenalty', 'blurCells', 'jumpHeight', 'reach', 'maxDrop', 'slideLength'] as const;
/** The waypoint survey goes on for this many of its pauses in each tick, so that painting stays smooth. */
const SURVEY_STEPS_A_TICK = 80;

/** The course as it is painted now: its colliders, its grid and its waypoints. */
export class Yard {
  readonly probe: HavokProbe;
  pieces: readonly Piece[];
  /** A change to the profile or the penalties replaces it. */
  navigation: Navigation;
  private colliders: LayoutColliders;
  private survey: Task<WaypointNetwork> | undefined;
  private network: WaypointNetwork | undefined;

  constructor(
    private readonly scene: Scene,
    private readonly service: NavService,
    private built: LabCase,
  ) {
    this.pieces = piecesOf(built.map);
    this.colliders = addLayoutColliders(scene, this.pieces);
    markSurfaces(scene);
    this.probe = new HavokProbe(scene);
    this.navigation = this.bakeAll(built.settings);
    this.startSurvey();
  }

  get navigator(): Navigator {
    return this.navigation.navigatorOf();
  }

  /** Undefined after an edit, until the waypoints are placed again and the worker has filled their table. */
  get waypoints(): WaypointNetwork | undefined {
    return this.network?.table && this.network;
  }

  /** The standing place for a point, or else the nearest. Even a yard full of walls has their tops. */
  placeNear(point: Vec3): number {
    return this.navigator.locate(point)?.place ?? nearestPlace(this.navigator.graph, point);
  }

  pointNear(point: Vec3): Vec3 {
    return this.navigator.graph.pointOf(this.placeNear(point));
  }

  /** Does only the work that the differences call for. */
  follow(labCase: LabCase): void {
    const { map, settings } = labCase;
    const painted = boundsOfDifference(this.built.map, map, WALL_HEIGHT);
    const isRetuned = BAKED_SETTINGS.some((name) => settings[name] !== this.built.settings[name]);
    this.built = labCase;
    if (painted) {
      this.colliders.dispose();
      this.pieces = piecesOf(map);
      this.colliders = addLayoutColliders(this.scene, this.pieces);
      markSurfaces(this.scene);
      this.startSurvey();
    }
    if (isRetuned) {
      this.navigation.dispose();
      this.navigation = this.bakeAll(settings);
    } else if (painted) {
      this.navigator.rebake(painted);
    }
  }

  tick(): void {
    for (let count = 0; this.survey && count < SURVEY_STEPS_A_TICK; count++) {
      const step = this.survey.next();
      if (!step.done) continue;
      this.network = step.value;
      this.survey = undefined;
    }
    this.service.update();
    this.navigation.update(TICK);
  }

  dispose(): void {
    this.dropWaypoints();
    this.navigation.dispose();
    this.service.dispose();
    this.probe.dispose();
    this.colliders.dispose();
  }

  /** The yard is small enough to bake between two frames. */
  private bakeAll({ obstaclePenalty, blurCells, jumpHeight, reach, maxDrop, slideLength }: Settings): Navigation {
    const profile = createProfile({ jumpHeight, reach, maxDrop, slideLength });
    const baked = finish(bake(this.probe, { moves: MOVES, bounds: BAKED_BOUNDS, profile, obstaclePenalty, blurCells }));
    return Navigation.over(this.scene, this.probe, baked, { autoUpdate: false, worker: false });
  }

  /** Waypoint links are runs, which no setting changes. */
  private startSurvey(): void {
    this.dropWaypoints();
    const { probe, service } = this;
    this.survey = buildWaypointNetwork({ probe, service, bounds: BAKED_BOUNDS, profile: RUNNER });
  }

  private dropWaypoints(): void {
    if (this.survey) abandon(this.survey);
    this.network?.dispose();
    this.survey = undefined;
    this.network = undefined;
  }
}

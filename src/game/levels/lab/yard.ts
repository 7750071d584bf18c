import type { Scene } from '@babylonjs/core/scene.js';
import { DEFAULT_PROFILE, Navigation, WaypointTable } from 'hotfoot';
import { clone, type Vec3 } from 'hotfoot/math';
import { addLayoutColliders, type LayoutColliders, surfaceOf } from '../../layout/colliders.ts';
import type { Piece } from '../../layout/layout.ts';
import { BAKED_BOUNDS, piecesOf } from './course.ts';
import type { LabCase, Settings } from './lab-case.ts';

const BAKED_SETTINGS = ['obstaclePenalty', 'blurCells', 'jumpHeight', 'reach', 'maxDrop', 'slideLength'] as const;
/** The yard is too small to be worth a worker, which each new bake would have to start. */
const LEVEL = { bounds: BAKED_BOUNDS, surfaceOf, worker: false };

/** The pieces of the course as static bodies. A navigation bakes again only around those that come and go. */
class Colliders {
  pieces: readonly Piece[] = [];
  private byPiece = new Map<string, LayoutColliders>();

  constructor(private readonly scene: Scene) {}

  set(pieces: readonly Piece[]): void {
    const before = this.byPiece;
    this.pieces = pieces;
    this.byPiece = new Map();
    for (const piece of pieces) {
      const key = JSON.stringify(piece);
      this.byPiece.set(key, before.get(key) ?? addLayoutColliders(this.scene, [piece]));
      before.delete(key);
    }
    for (const colliders of before.values()) colliders.dispose();
  }
}

/** The course as it is painted now: its colliders, its navigation and its waypoint table. */
export class Yard {
  /** Undefined after a stroke of paint, until it has been built again. */
  table: WaypointTable | undefined;
  /** Told when a new bake has taken the place of `navigation`. */
  onRebaked: () => void = () => {};
  private baking: Job | undefined;
  private tabling: Job | undefined;

  private constructor(
    /** A change to the profile or the penalties replaces it, a moment later. */
    public navigation: Navigation,
    private readonly colliders: Colliders,
    private built: LabCase,
  ) {}

  static async build(scene: Scene, labCase: LabCase, signal?: AbortSignal): Promise<Yard> {
    const colliders = new Colliders(scene);
    colliders.set(piecesOf(labCase.map));
    try {
      const yard = new Yard(await bake(scene, labCase.settings, signal), colliders, labCase);
      yard.startTable();
      await yard.whenBuilt();
      if (signal?.aborted) yard.dispose();
      signal?.throwIfAborted();
      return yard;
    } catch (error) {
      colliders.set([]);
      throw error;
    }
  }

  get pieces(): readonly Piece[] {
    return this.colliders.pieces;
  }

  get isBaking(): boolean {
    return this.baking !== undefined;
  }

  /** Resolves once the bake and the table are those of the case as it is now. */
  async whenBuilt(): Promise<void> {
    while (this.baking || this.tabling) await (this.baking ?? this.tabling)?.done;
  }

  /** The cell of a point, or else the nearest. Even a yard full of walls has their tops. */
  cellNear(point: Vec3): number {
    const { navigation } = this;
    const { cells } = navigation;
    const cell = cells.cellAt(point) ?? cells.cellAt(navigation.getClosestPoint(point) ?? point);
    if (cell === undefined) throw new Error('The yard has no ground.');
    return cell;
  }

  pointNear(point: Vec3): Vec3 {
    return clone(this.navigation.cells.pointOf(this.cellNear(point)));
  }

  /** Does only the work that the differences call for. */
  follow(labCase: LabCase): void {
    const { map, settings } = labCase;
    const isPainted = map !== this.built.map;
    const isRetuned = BAKED_SETTINGS.some((name) => settings[name] !== this.built.settings[name]);
    this.built = labCase;
    if (isPainted) {
      this.colliders.set(piecesOf(map));
      this.startTable();
    }
    if (isRetuned || (isPainted && this.baking)) this.startBake();
  }

  dispose(): void {
    this.baking?.abort();
    this.tabling?.abort();
    this.baking = this.tabling = undefined;
    this.table?.dispose();
    this.navigation.dispose();
    this.colliders.set([]);
  }

  private startBake(): void {
    this.baking?.abort();
    this.baking = startJob(
      this.navigation.scene,
      (signal) => bake(this.navigation.scene, this.built.settings, signal),
      (navigation) => {
        const old = this.navigation;
        this.baking = undefined;
        this.navigation = navigation;
        this.onRebaked();
        old.dispose();
      },
    );
  }

  /** Waypoint links are runs, which no setting changes. */
  private startTable(): void {
    this.tabling?.abort();
    this.table?.dispose();
    this.table = undefined;
    this.tabling = startJob(
      this.navigation.scene,
      (signal) => WaypointTable.build(this.navigation.scene, { ...LEVEL, profile: DEFAULT_PROFILE, signal }),
      (table) => {
        this.tabling = undefined;
        this.table = table;
      },
    );
  }
}

function bake(scene: Scene, settings: Settings, signal?: AbortSignal): Promise<Navigation> {
  const { obstaclePenalty, blurCells, jumpHeight, reach, maxDrop, slideLength } = settings;
  const profile = { jumpHeight, reach, maxDrop, slideLength };
  return Navigation.bake(scene, { ...LEVEL, profile, obstaclePenalty, blurCells, autoUpdate: false, signal });
}

interface Job {
  readonly done: Promise<void>;
  abort(): void;
}

/** Builds something in the background. If the job is aborted, or its scene goes, nothing comes of it. */
function startJob<Built extends { dispose(): void }>(
  scene: Scene,
  build: (signal: AbortSignal) => Promise<Built>,
  onBuilt: (built: Built) => void,
): Job {
  const controller = new AbortController();
  const { signal } = controller;
  const done = build(signal).then(
    (built) => (signal.aborted ? built.dispose() : onBuilt(built)),
    (error) => {
      if (!signal.aborted && !scene.isDisposed) throw error;
    },
  );
  return { done, abort: () => controller.abort() };
}

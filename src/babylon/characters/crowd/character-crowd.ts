import type { AbstractMesh } from '@babylonjs/core/Meshes/abstractMesh.js';
import type { Mesh } from '@babylonjs/core/Meshes/mesh.js';
import type { TransformNode } from '@babylonjs/core/Meshes/transformNode.js';
import { Observable } from '@babylonjs/core/Misc/observable.js';
import type { Body } from '../../../core/motor/body.ts';
import { distance, type Vec3, vec3 } from '../../../core/vec3.ts';
import { checkBoolean, checkNumber } from '../../navigation/arguments.ts';
import type { Navigation } from '../../navigation/navigation.ts';
import type { Target } from '../../navigation/options.ts';
import { Figure } from '../figure.ts';
import type { Action, CharacterOptions } from '../options.ts';
import { Playhead } from '../playback/playhead.ts';
import { checkObject, type PreparedModel, prepareModel } from '../prepare-model.ts';
import { meshesUnder } from '../rig/model-bones.ts';
import { ModelMover } from '../rig/pose-writer.ts';
import { copyModel, type ModelCopy } from './copy-model.ts';
import { DistantFigures } from './distant-figures.ts';

/** Someone that a crowd draws. An agent or a player is one as it stands. */
export interface CrowdMember {
  readonly body: Readonly<Body>;
  readonly action?: Action | undefined;
  /** What the head turns to. */
  readonly target?: Target | null | undefined;
  readonly isDisposed?: boolean;
}

export interface CharacterCrowdOptions extends CharacterOptions {
  /** How many are drawn in full, with inverse kinematics and cross-fades. 8 by default. */
  nearCount?: number;
  /** Coarser meshes of the model, to draw only in the distance. By default all its skinned meshes serve there too. */
  distantMeshes?: readonly Mesh[];
  /** Whether it follows each `navigation.update`, as it does by default. Otherwise call `update`. */
  autoUpdate?: boolean;
}

/** How one member was drawn in this frame: for dust, footsteps and the like. */
export interface DrawnMember {
  readonly member: CrowdMember;
  /** Those of the copy of the model that shows it. None if it is drawn as an instance. */
  readonly meshes: readonly AbstractMesh[];
  readonly playing: {
    readonly position: Vec3;
    readonly heading: number;
    readonly groundSpeed: number;
    readonly clip: { readonly name: string };
    readonly phase: number;
    /** The action or the landing that plays over the clip. */
    readonly overlay: { readonly name: string } | undefined;
    readonly overlayPhase: number;
    /** -1 if the overlay has just begun. */
    readonly overlayPhaseBefore: number;
  };
}

interface Entry extends DrawnMember {
  readonly playing: Playhead;
  member: CrowdMember;
  meshes: readonly AbstractMesh[];
  figure: Figure | undefined;
  /** The lowest ranks get the figures. */
  rank: number;
  isNear: boolean;
}

const DEFAULT_NEAR_COUNT = 8;
/** A member that has a figure counts as this much nearer, so that two do not trade it back and forth. */
const HOLDER_ADVANTAGE = 0.8;
/** The same for one that acts: its warning must be seen. */
const ACTOR_ADVANTAGE = 0.3;
const ORIGIN = vec3();
const NO_MESHES: readonly AbstractMesh[] = [];

/** Draws any number of bodies with one model: those nearest the camera in full, and the rest as thin instances. */
export class CharacterCrowd {
  /** Read in every frame. The list may be changed, reordered or replaced. */
  members: readonly CrowdMember[] = [];
  /** All that it draws with, for a shadow generator. The list never changes. */
  readonly meshes: readonly AbstractMesh[];
  /** Told of each member in each frame. */
  readonly onDrawnObservable = new Observable<DrawnMember>();
  private readonly model: TransformNode;
  private readonly prepared: PreparedModel;
  private readonly copies: readonly ModelCopy[];
  private readonly meshesOf: ReadonlyMap<TransformNode, readonly AbstractMesh[]>;
  private readonly spareFigures: Figure[];
  private readonly distant: DistantFigures;
  private readonly entries = new WeakMap<Body, Entry>();
  private readonly observers: Array<{ remove(deferred?: boolean): void }>;
  /** Nearest first, in this frame and in the last. */
  private near: Array<Entry | undefined>;
  private wasNear: Array<Entry | undefined>;
  private admitted = 0;
  private isDisposed = false;

  /** The model is only copied. It is hidden, and must last as long as the crowd. */
  constructor(navigation: Navigation, model: TransformNode, options: CharacterCrowdOptions = {}) {
    const {
      nearCount = DEFAULT_NEAR_COUNT,
      distantMeshes,
      autoUpdate = true,
      ...rest
    } = checkObject('options', options);
    if (!navigation?.probe) throw new TypeError('navigation must be a Navigation.');
    checkBoolean('autoUpdate', autoUpdate);
    if (!Number.isInteger(checkNumber('nearCount', nearCount, 0))) throw new RangeError('nearCount must be whole.');
    if (distantMeshes?.some((mesh) => !mesh?.skeleton || !meshesUnder(model).includes(mesh))) {
      throw new RangeError('distantMeshes must be skinned meshes of the model.');
    }
    const prepared = prepareModel(model, rest, { bodyHeight: navigation.profile.height, allowsOtherShapes: true });
    const { tree, measurement, scale } = prepared;
    const mover = new ModelMover(model, measurement);
    const [baker, ...full] = Array.from({ length: nearCount + 1 }, () => copyModel(model, tree));
    model.scaling.scaleInPlace(1 / scale);
    model.setEnabled(false);
    for (const group of prepared.groups) group.stop();

    const skinned = distantMeshes ?? (meshesUnder(model).filter(({ skeleton }) => skeleton) as Mesh[]);
    this.model = model;
    this.prepared = prepared;
    this.copies = [baker, ...full];
    this.distant = new DistantFigures(prepared, baker, skinned.map(baker.copyOf));
    for (const copy of this.copies) copy.model.setEnabled(false);
    for (const copy of full) for (const mesh of distantMeshes ?? []) copy.copyOf(mesh).dispose();
    this.meshesOf = new Map(full.map((copy) => [copy.model, meshesUnder(copy.model)]));
    const nearMeshes = [...this.meshesOf.values()].flat();
    // A mesh's bounds are those of its rest pose.
    for (const mesh of nearMeshes) mesh.alwaysSelectAsActiveMesh = true;
    this.meshes = [...nearMeshes, ...this.distant.meshes];
    this.spareFigures = full.map((copy) => new Figure(copy.model, copy.tree, measurement, navigation, mover));
    this.near = full.map(() => undefined);
    this.wasNear = [...this.near];
    this.observers = [
      navigation.onDisposeObservable.add(() => this.dispose()),
      model.onDisposeObservable.add(() => this.dispose()),
      navigation.bodies.onFrameObservable.add(({ blend, seconds }) => autoUpdate && this.update(seconds, blend)),
    ];
  }

  /** Only needed when `autoUpdate` is off. `blend` runs from 0 at each body's `previous` to 1 at its `position`. */
  update(seconds: number, blend: number = 1): void {
    checkNumber('seconds', seconds, 0);
    checkNumber('blend', blend, 0, 1);
    if (this.isDisposed) return;
    const eye = this.model.getScene().activeCamera?.globalPosition ?? ORIGIN;
    this.beginFrame();
    for (const member of this.members) {
      if (member.isDisposed) continue;
      const { body, action } = member;
      const entry = this.entries.get(body) ?? this.admit(member);
      entry.member = member;
      entry.playing.update(body, blend, seconds, action);
      const advantage = (entry.figure ? HOLDER_ADVANTAGE : 1) * (action ? ACTOR_ADVANTAGE : 1);
      entry.rank = distance(entry.playing.position, eye) * advantage;
      const leftOver = this.offerNearPlace(entry);
      if (leftOver) this.showDistant(leftOver);
    }
    this.distant.flush();
    this.reclaimFigures();
    this.showNear(seconds);
  }

  /** Removes all that it made. Disposing of the navigation, the model or the scene does this too. */
  dispose(): void {
    if (this.isDisposed) return;
    this.isDisposed = true;
    for (const observer of this.observers) observer.remove(true);
    this.distant.dispose();
    for (const copy of this.copies) copy.dispose();
    this.onDrawnObservable.clear();
  }

  private beginFrame(): void {
    const emptied = this.wasNear.fill(undefined);
    this.wasNear = this.near;
    this.near = emptied;
    for (const entry of this.wasNear) if (entry) entry.isNear = false;
  }

  private admit(member: CrowdMember): Entry {
    const playing = new Playhead(this.prepared.chooser, this.prepared.manner, this.admitted++);
    const entry: Entry = { member, playing, meshes: NO_MESHES, figure: undefined, rank: 0, isNear: false };
    this.entries.set(member.body, entry);
    return entry;
  }

  /** Sorts an entry into the near list, and returns whoever is left without a place. */
  private offerNearPlace(entry: Entry): Entry | undefined {
    const { near } = this;
    const last = near.at(-1);
    if (near.length === 0 || (last && last.rank <= entry.rank)) return entry;
    let place = near.length - 1;
    for (; place > 0 && (near[place - 1]?.rank ?? Infinity) > entry.rank; place--) near[place] = near[place - 1];
    near[place] = entry;
    entry.isNear = true;
    if (last) last.isNear = false;
    return last;
  }

  private showDistant(entry: Entry): void {
    entry.meshes = NO_MESHES;
    this.distant.add(entry.playing);
    this.onDrawnObservable.notifyObservers(entry);
  }

  private reclaimFigures(): void {
    for (const entry of this.wasNear) {
      if (!entry?.figure || entry.isNear) continue;
      entry.figure.model.setEnabled(false);
      entry.figure.forget();
      this.spareFigures.push(entry.figure);
      entry.figure = undefined;
    }
  }

  private showNear(seconds: number): void {
    for (const entry of this.near) {
      if (!entry) return;
      entry.figure ??= this.spareFigures.pop();
      const { figure, member } = entry;
      if (!figure) return;
      entry.meshes = this.meshesOf.get(figure.model) ?? NO_MESHES;
      if (!figure.model.isEnabled(false)) figure.model.setEnabled(true);
      figure.show(entry.playing, member.body, member.target, seconds);
      this.onDrawnObservable.notifyObservers(entry);
    }
  }
}

import type { AnimationGroup } from '@babylonjs/core/Animations/animationGroup.js';
import type { Bone } from '@babylonjs/core/Bones/bone.js';
import type { TransformNode } from '@babylonjs/core/Meshes/transformNode.js';
import type { Body } from '../../core/motor/body.ts';
import { checkNode, checkPositive } from '../navigation/arguments.ts';
import type { NavigationAgent } from '../navigation/bodies/navigation-agent.ts';
import type { NavigationBody, Presenter } from '../navigation/bodies/navigation-body.ts';
import type { Target } from '../navigation/options.ts';
import { animates } from './clips/own-animations.ts';
import { checkLookTarget, Figure } from './figure.ts';
import type { CharacterOptions } from './options.ts';
import { Playhead } from './playback/playhead.ts';
import { checkObject, type PreparedModel, prepareModel } from './prepare-model.ts';
import type { HumanoidBone } from './rig/bone-names.ts';
import { readBones } from './rig/model-bones.ts';
import { ModelMover } from './rig/pose-writer.ts';

const byOwner = new WeakMap<NavigationBody, Character>();
const byModel = new WeakMap<TransformNode, Character>();

/** Plays Hotfoot's clips on your own skeleton, with its hands on ledges and rungs and its feet on the ground. */
export class Character {
  readonly owner: NavigationBody;
  readonly model: TransformNode;
  /** What was found for each part: the bone's linked node, or the bone itself if it has none. */
  readonly bones: Readonly<Partial<Record<HumanoidBone, TransformNode | Bone>>>;
  private readonly prepared: PreparedModel;
  private readonly playhead: Playhead;
  private readonly figure: Figure;
  private readonly observers: Array<{ remove(deferred?: boolean): void }>;
  /** The groups that the user named also play in Babylon, for their events, morph targets and props. */
  private readonly playsGroups: boolean;
  private playingGroup: AnimationGroup | undefined;
  private action: { name: string; progress: number; seconds: number } | undefined;
  private chosenTarget: Target | null | undefined;
  private hasBeenDisposed = false;

  private constructor(owner: NavigationBody, model: TransformNode, prepared: PreparedModel, playsGroups: boolean) {
    const { tree, measurement, chooser, manner } = prepared;
    const isCarried = model === owner.node || model.isDescendantOf(owner.node);
    const mover = isCarried ? undefined : new ModelMover(model, measurement);
    this.owner = owner;
    this.model = model;
    const found = Object.entries(measurement.humanoidBones ?? {}).filter(([, bone]) => bone !== undefined);
    this.bones = Object.fromEntries(found.map(([name, bone]) => [name, tree[bone].target]));
    this.prepared = prepared;
    this.playsGroups = playsGroups;
    this.playhead = new Playhead(chooser, manner, owner.node.uniqueId);
    this.figure = new Figure(model, tree, measurement, owner.navigation, mover);
    this.observers = [
      owner.onDisposeObservable.add(() => this.dispose()),
      model.onDisposeObservable.add(() => this.dispose()),
      model.getScene().onAfterAnimationsObservable.add(() => this.playingGroup && this.figure.showAgain()),
    ];
    byOwner.set(owner, this);
    byModel.set(model, this);
    // The glTF loader starts a model's first animation by itself.
    for (const group of prepared.groups) group.stop();
    const presenter: Presenter = {
      show: (body, blend, seconds) => this.show(body, blend, seconds),
      stop: () => this.playGroup(undefined),
    };
    owner.setPresenter(presenter);
  }

  /**
   * `model` is the root node of any loaded humanoid. It may be the owner's node, a child of it, or loose. It replaces
   * any character that the owner had. Rejects, and changes nothing, if the model is no humanoid.
   */
  static async attach(owner: NavigationBody, model: TransformNode, options: CharacterOptions = {}): Promise<Character> {
    checkPair(owner, model);
    const given = checkObject('options', options).animations;
    const tree = readBones(model);
    const owners = Object.entries(owner.animationGroups ?? {}).filter(([, group]) => group && animates(group, tree));
    const isNamed = given !== undefined || owners.length > 0;
    const animations = isNamed
      ? { ...Object.fromEntries(owners), ...checkObject('animations', given ?? {}) }
      : undefined;
    const replaced = byOwner.get(owner);
    const scaleBefore = replaced?.model === model ? replaced.prepared.scale : 1;
    const { profile } = owner;
    const prepared = prepareModel(model, { ...options, animations }, { bodyHeight: profile.height, scaleBefore });
    replaced?.release(replaced.model !== model);
    return new Character(owner, model, prepared, isNamed);
  }

  /** The name of the clip that its state plays now, such as `walk` or `climb`. */
  get clip(): string {
    return this.playhead.clip.name;
  }

  /** Whose feet, or what point of the ground, the head turns to. `undefined` is the agent's target; `null` is none. */
  get lookTarget(): Target | null | undefined {
    return this.chosenTarget;
  }

  set lookTarget(target: Target | null | undefined) {
    this.chosenTarget = checkLookTarget(target);
  }

  get isDisposed(): boolean {
    return this.hasBeenDisposed;
  }

  /** Plays a clip once over whatever the body does: above the waist only, while the legs run or jump. */
  play(name: string, seconds?: number): void {
    const { clips } = this.prepared.chooser;
    const clip = clips.get(name);
    if (!clip)
      throw new RangeError(`There is no clip with the name "${name}". There are ${[...clips.keys()].join(', ')}.`);
    this.action = { name, progress: 0, seconds: checkPositive('seconds', seconds ?? clip.seconds) };
  }

  /** Gives the model back at rest. Disposing of the owner, the model or the scene does this too. */
  dispose(): void {
    this.release(true);
  }

  private release(restoresScale: boolean): void {
    if (this.isDisposed) return;
    this.hasBeenDisposed = true;
    for (const observer of this.observers) observer.remove(true);
    byOwner.delete(this.owner);
    byModel.delete(this.model);
    this.owner.setPresenter(undefined);
    if (restoresScale) this.model.scaling.scaleInPlace(1 / this.prepared.scale);
    this.figure.returnToRest();
  }

  private show(body: Readonly<Body>, blend: number, seconds: number): void {
    const { playhead, action, chosenTarget } = this;
    if (action && action.progress >= 1) this.action = undefined;
    else if (action) action.progress += seconds / action.seconds;
    playhead.update(body, blend, seconds, this.action);
    if (this.playsGroups) this.playGroup(playhead.overlay?.group ?? playhead.clip.group);
    const target = chosenTarget === undefined ? (this.owner as Partial<NavigationAgent>).target : chosenTarget;
    this.figure.show(playhead, body, target, seconds);
  }

  private playGroup(group: AnimationGroup | undefined): void {
    if (group === this.playingGroup) return;
    const { clip } = this.playhead;
    const isOnce =
      group !== clip.group || clip.drive.by === 'progress' || (clip.drive.by === 'time' && clip.drive.once);
    this.playingGroup?.stop();
    this.playingGroup = group;
    group?.start(!isOnce, group.speedRatio);
  }
}

function checkPair(owner: NavigationBody, model: TransformNode): void {
  if (typeof owner?.setPresenter !== 'function') {
    throw new TypeError('owner must be an agent or a player, from addAgent or addPlayer.');
  }
  if (owner.isDisposed) throw new Error(`The agent or player of "${owner.node.name}" has been disposed.`);
  const { name } = checkNode('model', model);
  if (model.getScene() !== owner.node.getScene()) throw new Error(`The model "${name}" is in another scene.`);
  if (owner.node.isDescendantOf(model)) throw new Error(`The model "${name}" holds the node that it should follow.`);
  if ((byModel.get(model)?.owner ?? owner) !== owner) {
    throw new Error(`The model "${name}" already has a character. Each needs a copy, with a skeleton of its own.`);
  }
}

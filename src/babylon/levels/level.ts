import { Matrix } from '@babylonjs/core/Maths/math.vector.js';
import { TransformNode } from '@babylonjs/core/Meshes/transformNode.js';
import type { PhysicsBody } from '@babylonjs/core/Physics/v2/physicsBody.js';
import type { Scene } from '@babylonjs/core/scene.js';
import { vec3 } from '../../core/vec3.ts';
import type { Surface } from '../../core/world/probe.ts';
import type { NavigationArea } from '../navigation/features/navigation-area.ts';
import type { NavigationLink } from '../navigation/features/navigation-link.ts';
import type { NavigationPlatform } from '../navigation/features/navigation-platform.ts';
import { Navigation } from '../navigation/navigation.ts';
import type { NavigationOptions } from '../navigation/options.ts';
import { havokPluginOf } from '../physics/havok-plugin.ts';
import { Barrier } from './barrier.ts';
import { mirroredBlocks } from './blocks.ts';
import { addArea, addLink, addPlatform } from './features.ts';
import { LevelError, type LevelFile } from './level-file.ts';
import { addBody, addMovingBody, createObject, type LevelObject } from './level-object.ts';
import { transformed, transformedContents } from './parts.ts';
import type { Role, Tag } from './tag.ts';
import { oneLine } from './text.ts';

/** Both slow a body down, so routes go round them. */
const SURFACES: Partial<Record<Role, Surface>> = {
  fire: { name: 'fire', speed: 0.5 },
  quicksand: { name: 'quicksand', speed: 0.35 },
};

/** A surface is often a sheet laid right on the floor. Raised this much, it is what the feet touch. */
const SURFACE_LIFT = 0.02;

/** Adds a level to a scene with Havok, as nodes and static bodies. It draws nothing: `loadLevel` does. */
export function addLevel(scene: Scene, file: LevelFile): Level {
  // Throws if there is no Havok, before anything is added.
  havokPluginOf(scene);
  if (!Array.isArray(file?.parts)) throw new TypeError('file must be what readLevel gives.');
  return new Level(scene, scene.useRightHandedSystem ? file : mirrored(file));
}

/** What the objects of a level have become in its navigation. */
export interface LevelFeatures {
  readonly areas: ReadonlyMap<LevelObject, NavigationArea>;
  readonly links: ReadonlyMap<LevelObject, NavigationLink>;
  readonly platforms: ReadonlyMap<LevelObject, NavigationPlatform>;
}

/** A level in a scene. */
export class Level {
  /** The parent of the level's nodes. It must stay at the origin. Disposing of it disposes of the level. */
  readonly root: TransformNode;
  /** One for each tag, in the file's order. */
  readonly objects: readonly LevelObject[];
  /** The objects that are gates or can be broken. */
  readonly barriers: readonly Barrier[];
  /** Faults that the level can be played with, such as a missing texture. One line each. */
  readonly warnings: string[];
  /** The file's contents, in the scene's coordinates. */
  readonly file: LevelFile;
  private readonly surfaces = new WeakMap<PhysicsBody, Surface>();
  private connected: LevelFeatures | null = null;

  /** @internal */
  constructor(scene: Scene, file: LevelFile) {
    this.file = file;
    this.warnings = [...file.warnings];
    this.root = new TransformNode(file.name, scene);
    const untagged = file.parts.filter(({ tag }) => tag === undefined);
    if (untagged.length > 0) addBody(this.root, untagged);
    this.objects = file.tags.map((tag) => this.addObject(tag));
    this.barriers = this.objects.filter((object) => object instanceof Barrier);
  }

  /** What `Navigation.bake` and `Navigation.load` need to know of the level. */
  get bakeOptions(): NavigationOptions {
    const { bounds, blocks } = this.file;
    return { bounds, blocks: blocks && [blocks], surfaceOf: (body) => this.surfaces.get(body) };
  }

  /** Null unless it is connected to a navigation. */
  get features(): LevelFeatures | null {
    return this.connected;
  }

  /** The objects that have this role. */
  tagged(role: Role): LevelObject[] {
    return this.objects.filter(({ tag }) => tag.role === role);
  }

  /** Bakes the scene with `bakeOptions`, and connects the level. A fault of the level's is a `LevelError`. */
  bake(options: NavigationOptions = {}): Promise<Navigation> {
    return this.open((scene) => Navigation.bake(scene, { ...this.bakeOptions, ...options }), options);
  }

  /** As `bake`, but from what `hotfoot bake` or `navigation.save` gave. */
  load(saved: Uint8Array | ArrayBuffer, options: NavigationOptions = {}): Promise<Navigation> {
    return this.open((scene) => Navigation.load(scene, saved, { ...this.bakeOptions, ...options }), options);
  }

  /**
   * Makes its gates doors, and adds its ladders, platforms, links and areas, to a navigation that you have baked or
   * loaded yourself. They last until either is disposed.
   */
  connect(navigation: Navigation): void {
    if (!(navigation instanceof Navigation) || navigation.scene !== this.root.getScene()) {
      throw new TypeError("navigation must be a Navigation of the level's own scene.");
    }
    this.checkUnconnected();
    const each = <Feature>(
      role: Role,
      add: (object: LevelObject) => Feature | undefined,
    ): Map<LevelObject, Feature> => {
      const features = new Map<LevelObject, Feature>();
      for (const object of this.tagged(role)) {
        const feature = add(object);
        if (feature) features.set(object, feature);
      }
      return features;
    };
    this.addBlocks(navigation);
    for (const barrier of this.barriers) barrier.connect(navigation);
    for (const { node } of this.tagged('ladder')) navigation.addLadder(node);
    this.connected = {
      platforms: each('platform', (object) => addPlatform(navigation, object)),
      links: each('link', (object) => addLink(navigation, object, this.warnings)),
      areas: each('area', (object) => addArea(navigation, object)),
    };
    navigation.onDisposeObservable.add(() => {
      this.connected = null;
    });
  }

  dispose(): void {
    this.root.dispose();
  }

  private async open(create: (scene: Scene) => Promise<Navigation>, options: NavigationOptions): Promise<Navigation> {
    this.checkUnconnected();
    const navigation = await create(this.root.getScene()).catch((error) => Promise.reject(this.explained(error)));
    try {
      const { min } = this.file.bounds;
      const hasFloor = (type: string): boolean => Boolean(navigation.getClosestPoint(min, Infinity, { type }));
      // What a streamed world has loaded at first may well be empty.
      if (!options.streaming && !navigation.types.some(hasFloor)) throw new Error('The scene has no floor.');
      this.connect(navigation);
      return navigation;
    } catch (error) {
      navigation.dispose();
      throw this.explained(error);
    }
  }

  /** A navigation that was made with `bakeOptions` has them already. */
  private addBlocks(navigation: Navigation): void {
    const { blocks } = this.file;
    if (!blocks) return;
    const added = navigation.blocks.find(({ map }) => map === blocks.map) ?? navigation.addBlocks(blocks.map, blocks);
    this.root.onDisposeObservable.addOnce(() => added.dispose());
  }

  /** Two navigations would each move the platforms. */
  private checkUnconnected(): void {
    if (this.root.isDisposed()) throw new Error('This level has been disposed.');
    if (this.connected) throw new Error('This level has a navigation already. Dispose of that first.');
  }

  /** Puts a fault of the level's in its author's terms. */
  private explained(cause: unknown): unknown {
    const name = oneLine(this.file.name);
    if (cause instanceof LevelError) return new LevelError(`${name}: ${cause.message}.`, { cause });
    if (cause instanceof Error && cause.message.includes('is for another level')) {
      const flag = this.root.getScene().useRightHandedSystem ? 'without' : 'with';
      return new Error(`${cause.message} For this scene, run hotfoot bake ${flag} --left-handed.`, { cause });
    }
    if (!(cause instanceof Error && cause.message.includes('has no floor'))) return cause;
    const fault = 'the level has no floor that a body can stand on. Check its scale and its up axis';
    return new LevelError(`${name}: ${fault}.`, { cause, advice: [{ option: 'scale' }, { option: 'up' }] });
  }

  private addObject(tag: Tag): LevelObject {
    const parts = this.file.parts.filter((part) => part.tag === tag);
    if (tag.role === 'gate' || tag.role === 'breakable') return new Barrier(createObject(this.root, tag, parts));
    const surface = SURFACES[tag.role];
    if (!surface) {
      const object = createObject(this.root, tag, parts);
      if (tag.role === 'ladder') addBody(object.node, parts);
      if (tag.role === 'platform') addMovingBody(object.node, parts);
      return object;
    }
    const lifted = parts.map((part) => transformed(part, Matrix.Translation(0, SURFACE_LIFT, 0)));
    const object = createObject(this.root, tag, lifted);
    const { physicsBody } = addBody(object.node, lifted);
    if (physicsBody) this.surfaces.set(physicsBody, surface);
    return object;
  }
}

/** For a left-handed scene, where Babylon's own glTF loader also negates X. */
function mirrored(file: LevelFile): LevelFile {
  const { min, max } = file.bounds;
  return {
    ...transformedContents(file, Matrix.Scaling(-1, 1, 1)),
    name: file.name,
    bounds: { min: vec3(-max.x, min.y, min.z), max: vec3(-min.x, max.y, max.z) },
    blocks: file.blocks && mirroredBlocks(file.blocks),
  };
}

import { Matrix } from '@babylonjs/core/Maths/math.vector.js';
import { TransformNode } from '@babylonjs/core/Meshes/transformNode.js';
import type { PhysicsBody } from '@babylonjs/core/Physics/v2/physicsBody.js';
import type { Scene } from '@babylonjs/core/scene.js';
import { vec3 } from '../../core/vec3.ts';
import type { Surface } from '../../core/world/probe.ts';
import { Navigation } from '../navigation/navigation.ts';
import type { NavigationOptions } from '../navigation/options.ts';
import { havokPluginOf } from '../physics/havok-plugin.ts';
import { VoxelColliders } from '../voxels/voxel-colliders.ts';
import { Barrier } from './barrier.ts';
import { mirroredBlocks } from './blocks.ts';
import { LevelError, type LevelFile } from './level-file.ts';
import { addBody, createObject, type LevelObject } from './level-object.ts';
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

/** A level in a scene. */
export class Level {
  /** The parent of the level's nodes. It must stay at the origin. Disposing of it disposes of the level. */
  readonly root: TransformNode;
  /** One for each tag, in the file's order. */
  readonly objects: readonly LevelObject[];
  /** The objects that are gates or can be broken. */
  readonly barriers: readonly Barrier[];
  /** Faults that only spoil the look, such as a missing texture. One line each. */
  readonly warnings: string[];
  private readonly surfaces = new WeakMap<PhysicsBody, Surface>();

  /** The file's contents, in the scene's coordinates. */
  readonly file: LevelFile;

  /** @internal */
  constructor(scene: Scene, file: LevelFile) {
    this.file = file;
    this.warnings = [...file.warnings];
    this.root = new TransformNode(file.name, scene);
    const untagged = file.parts.filter(({ tag }) => tag === undefined);
    if (untagged.length > 0) addBody(this.root, untagged);
    if (file.blocks) {
      const colliders = new VoxelColliders(scene, file.blocks.map.volume);
      this.root.onDisposeObservable.addOnce(() => colliders.dispose());
    }
    this.objects = file.tags.map((tag) => this.addObject(tag));
    this.barriers = this.objects.filter((object) => object instanceof Barrier);
  }

  /** What `Navigation.bake` and `Navigation.load` need to know of the level. */
  get bakeOptions(): NavigationOptions {
    return { bounds: this.file.bounds, surfaceOf: (body) => this.surfaces.get(body) };
  }

  /** The objects that have this role. */
  tagged(role: Role): LevelObject[] {
    return this.objects.filter(({ tag }) => tag.role === role);
  }

  /** Bakes the scene with `bakeOptions`. Rejects with a `LevelError` if there is nowhere to stand. */
  async bake(options: NavigationOptions = {}): Promise<Navigation> {
    try {
      return await Navigation.bake(this.root.getScene(), { ...this.bakeOptions, ...options });
    } catch (cause) {
      if (!(cause instanceof Error && cause.message.includes('has no floor'))) throw cause;
      const fault = 'the level has no floor that a body can stand on. Check its scale and its up axis';
      const advice = [{ option: 'scale' }, { option: 'up' }] as const;
      throw new LevelError(`${oneLine(this.file.name)}: ${fault}.`, { cause, advice });
    }
  }

  dispose(): void {
    this.root.dispose();
  }

  private addObject(tag: Tag): LevelObject {
    const parts = this.file.parts.filter((part) => part.tag === tag);
    if (tag.role === 'gate' || tag.role === 'breakable') return new Barrier(createObject(this.root, tag, parts));
    const surface = SURFACES[tag.role];
    if (!surface) return createObject(this.root, tag, parts);
    const lifted = parts.map((part) => transformed(part, Matrix.Translation(0, SURFACE_LIFT, 0)));
    const object = createObject(this.root, tag, lifted);
    const { physicsBody } = addBody(object.node, lifted, { surface });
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

import { Matrix, Quaternion, Vector3 } from '@babylonjs/core/Maths/math.vector.js';
import { PhysicsShapeType } from '@babylonjs/core/Physics/v2/IPhysicsEnginePlugin.js';
import type { PhysicsBody } from '@babylonjs/core/Physics/v2/physicsBody.js';
import type { Scene } from '@babylonjs/core/scene.js';
import type { HavokPhysicsWithBindings, HP_BodyId } from '@babylonjs/havok';
import { finish, type Task } from '../../core/task.ts';
import type { Vec3 } from '../../core/vec3.ts';
import { ClosedShells } from '../../core/world/geometry/closed-shells.ts';
import { havokPluginOf, physicsBodiesOf } from './havok-plugin.ts';

interface PlacedShells {
  shells: ClosedShells;
  worldToBody: Matrix;
}

/** Havok's triangle meshes are hollow. This tells from their winding whether a point is inside a closed one. */
export class MeshSolids {
  private readonly shellsByShape = new WeakMap<object, ClosedShells>();
  private readonly local = new Vector3();
  private placed: PlacedShells[] | undefined;

  constructor(
    private readonly scene: Scene,
    private readonly layerMask: number,
  ) {}

  /** Reads the scene's meshes, which `contains` otherwise does in one go. */
  *prepare(): Task<PlacedShells[]> {
    const placed: PlacedShells[] = [];
    for (const body of [...physicsBodiesOf(this.scene)]) placed.push(...(yield* this.placeShellsOf(body)));
    this.placed = placed;
    return placed;
  }

  contains({ x, y, z }: Vec3): boolean {
    for (const { shells, worldToBody } of this.placed ?? finish(this.prepare())) {
      Vector3.TransformCoordinatesFromFloatsToRef(x, y, z, worldToBody, this.local);
      if (shells.contains(this.local)) return true;
    }
    return false;
  }

  forget(): void {
    this.placed = undefined;
  }

  private *placeShellsOf(body: PhysicsBody): Task<PlacedShells[]> {
    const shape = body.isDisposed ? null : body.shape;
    if (shape?.type !== PhysicsShapeType.MESH || shape.isTrigger) return [];
    if ((shape.filterMembershipMask & this.layerMask) === 0) return [];
    const plugin = havokPluginOf(this.scene);
    const shells = this.shellsByShape.get(shape) ?? (yield* ClosedShells.of(plugin.getBodyGeometry(body)));
    this.shellsByShape.set(shape, shells);
    if (shells.isEmpty || body.isDisposed) return [];
    const parts: Array<{ hpBodyId: HP_BodyId }> =
      body.numInstances > 0 ? body._pluginDataInstances : [body._pluginData];
    return parts.map(({ hpBodyId }) => ({ shells, worldToBody: bodyToWorld(plugin._hknp, hpBodyId).invert() }));
  }
}

function bodyToWorld(havok: HavokPhysicsWithBindings, id: HP_BodyId): Matrix {
  const [position, rotation] = havok.HP_Body_GetQTransform(id)[1];
  return Matrix.Compose(Vector3.One(), Quaternion.FromArray(rotation), Vector3.FromArray(position));
}

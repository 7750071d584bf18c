// Static bodies of every kind that Babylon can make, in every way that it can place them.
import '@babylonjs/core/Meshes/instancedMesh.js';
import '@babylonjs/core/Meshes/thinInstanceMesh.js';
import { Matrix, Quaternion } from '@babylonjs/core/Maths/math.vector.js';
import { CreateBox } from '@babylonjs/core/Meshes/Builders/boxBuilder.js';
import { CreateGround } from '@babylonjs/core/Meshes/Builders/groundBuilder.js';
import { TransformNode } from '@babylonjs/core/Meshes/transformNode.js';
import { PhysicsMotionType, PhysicsShapeType } from '@babylonjs/core/Physics/v2/IPhysicsEnginePlugin.js';
import { PhysicsAggregate } from '@babylonjs/core/Physics/v2/physicsAggregate.js';
import { PhysicsBody } from '@babylonjs/core/Physics/v2/physicsBody.js';
import { PhysicsShape, PhysicsShapeContainer } from '@babylonjs/core/Physics/v2/physicsShape.js';
import { at } from './support.ts';

const { BOX, SPHERE, CAPSULE, CYLINDER, CONVEX_HULL, MESH, HEIGHTFIELD } = PhysicsShapeType;

export function randomBodies(scene, random) {
  const between = (low, high) => low + random() * (high - low);
  const chance = (share) => random() < share;
  const pick = (list) => list[Math.floor(random() * list.length)];
  const point = (reach) => at(between(-reach, reach), between(-reach, reach) / 2, between(-reach, reach));
  const tilt = () => (chance(0.3) ? between(-0.4, 0.4) : 0);
  const turn = () => Quaternion.FromEulerAngles(tilt(), pick([0, Math.PI, between(0, 6)]), tilt());
  const stretch = () => at(...[0, 1, 2].map(() => (chance(0.4) ? between(0.7, 1.5) : 1) * (chance(0.2) ? -1 : 1)));

  /** A box whose origin is not its middle, so that a wrong turn shows. */
  function block() {
    const mesh = CreateBox('block', { width: between(1.5, 3), height: between(1, 3), depth: between(1.5, 3) }, scene);
    return mesh.bakeTransformIntoVertices(Matrix.Translation(...point(1).asArray()));
  }

  function place(node) {
    node.position = point(6).addInPlaceFromFloats(0, 1, 0);
    node.rotationQuaternion = turn();
    node.scaling = stretch();
    if (chance(0.3)) node.setPivotPoint(point(1.5));
    if (chance(0.3))
      node.parent = Object.assign(new TransformNode('parent', scene), {
        position: point(1),
        rotationQuaternion: turn(),
        scaling: stretch(),
      });
    node.computeWorldMatrix(true);
    return node;
  }

  const solid = (mesh, type = pick([BOX, SPHERE, CAPSULE, CYLINDER, CONVEX_HULL, MESH])) =>
    new PhysicsAggregate(mesh, type, { mass: 0 }, scene).transformNode;

  function give(node, shape) {
    new PhysicsBody(node, PhysicsMotionType.STATIC, false, scene).shape = shape;
  }

  function leaf() {
    const mesh = block();
    const type = pick([BOX, SPHERE, CONVEX_HULL, MESH, MESH]);
    const shape = new PhysicsShape({ type, parameters: { mesh, extents: at(2, 1, 3), radius: 1 } }, scene);
    if (chance(0.5)) mesh.dispose();
    return shape;
  }

  function container(depth) {
    const shape = new PhysicsShapeContainer(scene);
    for (const child of [leaf(), depth > 0 ? container(depth - 1) : leaf()]) {
      shape.addChild(child, point(2), turn(), stretch());
      if (chance(0.3)) child.dispose();
    }
    return shape;
  }

  return {
    plain: () => solid(place(block())),
    teleported() {
      solid(place(block())).physicsBody.disablePreStep = false;
    },
    'moved by its node alone'() {
      solid(place(block())).position.x += 3;
    },
    'clone of a disposed mesh'() {
      const original = solid(place(block()));
      original.clone('clone');
      original.dispose();
    },
    instance: () => solid(place(block().createInstance('instance'))),
    'thin instances'() {
      const mesh = block();
      for (const _ of [1, 2, 3]) mesh.thinInstanceAdd(Matrix.Compose(at(1, 1, 1), turn(), point(6)));
      solid(mesh);
    },
    'root with its children'() {
      const root = place(block());
      Object.assign(block(), { parent: root, position: point(2), rotationQuaternion: turn() });
      give(root, new PhysicsShape({ type: MESH, parameters: { mesh: root, includeChildMeshes: true } }, scene));
    },
    container: () => give(place(new TransformNode('container', scene)), container(pick([0, 1, 2]))),
    'height field'() {
      const ground = CreateGround('ground', { width: 6, height: 6, subdivisions: 4, updatable: true }, scene);
      const positions = ground.getVerticesData('position').map((value, index) => (index % 3 === 1 ? random() : value));
      ground.updateVerticesData('position', positions, true);
      const shape = new PhysicsShape({ type: HEIGHTFIELD, parameters: { groundMesh: ground } }, scene);
      give(place(ground), shape);
    },
  };
}

import { physicsBodiesOf } from '../../../src/babylon/physics/havok-plugin.ts';
import { HavokProbe } from '../../../src/babylon/physics/havok-probe.ts';
import { VoxelColliders } from '../../../src/babylon/voxels/voxel-colliders.ts';
import { AIR } from '../../../src/core/world/blocks/material.ts';
import { at, EARTH, volumeOf } from '../../core/search/voxels/support.ts';
import { sceneForTest } from '../../support/scene.ts';

test('blocks are solid to Havok, and an edit replaces only its own chunk', async () => {
  const scene = await sceneForTest();
  const volume = volumeOf(32, 8, 16, { blockSize: 0.5, origin: at(-8, -2, 0) });
  volume.fill(at(0, 0, 0), at(31, 3, 15), EARTH);
  const colliders = new VoxelColliders(scene, volume);
  const probe = new HavokProbe(scene);
  const floorHeight = () => probe.ray(at(1.25, 2, 1.25), at(1.25, -3, 1.25)).point.y;
  const before = [...physicsBodiesOf(scene)];
  expect(floorHeight()).toBeCloseTo(0);
  expect(probe.isInsideSolid(at(1.25, -1, 1.25))).toBe(true);

  volume.set(18, 3, 2, AIR);
  expect(floorHeight()).toBeCloseTo(-0.5);
  expect(physicsBodiesOf(scene).map((body) => before.includes(body))).toEqual([true, false]);

  colliders.dispose();
  expect(physicsBodiesOf(scene)).toHaveLength(0);
});

import { Borer } from '../../../../src/core/agents/borer.ts';
import { VoxelRouter } from '../../../../src/core/agents/voxel-router.ts';
import { LocalChannel } from '../../../../src/core/worker/local-channel.ts';
import { NavService } from '../../../../src/core/worker/nav-service.ts';
import { at, BEDROCK, EARTH, volumeOf } from './support.ts';

/** Ticks a borer for up to 20 s, and fails if it is ever inside a block. */
function bore(volume, target, { delayTicks = 3, eachTick = () => {} } = {}) {
  const service = new NavService(() => new LocalChannel(delayTicks));
  const borer = new Borer(new VoxelRouter(service, volume), at(0, 0, 0), { speed: 4, strength: 10 });
  for (let tick = 0; tick < 1200 && borer.status !== 'arrived'; tick++) {
    eachTick(borer, tick);
    service.update();
    borer.tick(target);
    const { x, y, z } = volume.blockAt(borer.position);
    if (volume.isSolid(x, y, z)) throw new Error('The borer is inside a block.');
  }
  return borer;
}

test('a borer rises through solid earth to its target', () => {
  const volume = volumeOf(6, 8, 6);
  volume.fill(at(0, 0, 0), at(5, 5, 5), EARTH);
  const borer = bore(volume, at(4.5, 7.5, 4.5));
  expect([borer.status, borer.position.y > 6]).toEqual(['arrived', true]);
});

test('a slow worker and blocks built in its way do not stop it', () => {
  const volume = volumeOf(12, 3, 12);
  const buildAhead = (borer, tick) => {
    const block = borer.ahead[1];
    if (tick % 20 === 0 && tick < 300 && block && !borer.occupies(block)) volume.set(block.x, block.y, block.z, EARTH);
  };
  expect(bore(volume, at(11.5, 2.5, 10.5), { delayTicks: 40, eachTick: buildAhead }).status).toBe('arrived');
});

test('it says when its target is sealed off', () => {
  const volume = volumeOf(6, 2, 2);
  volume.fill(at(3, 0, 0), at(3, 1, 1), BEDROCK);
  expect(bore(volume, at(5.5, 0.5, 0.5)).status).toBe('unreachable');
});

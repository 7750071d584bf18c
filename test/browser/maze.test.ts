import type { MazeGame } from '../../src/game/levels/maze/maze-game.ts';
import { useSite } from './support/site.ts';

const open = useSite();
const SLOW_TEST_MS = 400_000;
const CHASERS_AND_BRUTE = ['chaser', 'sand-creature'];

test(
  'the menu swaps from Rooftops to the Sand Maze and back, and each has its own enemies',
  async () => {
    const game = await open({ query: '?level=rooftops' });
    const enemyKinds = () => game.read(({ enemies }) => [...new Set(enemies.map(({ kind }) => kind))]);
    await game.waitForLevel('rooftops');
    expect(await enemyKinds()).toEqual(CHASERS_AND_BRUTE);

    await game.openFromMenu('Sand Maze', 'maze');
    expect(await enemyKinds()).toEqual(['sand-creature']);
    await game.stepUntil(({ lives }) => lives < 3);
    await game.draw();

    await game.openFromMenu('Rooftops', 'rooftops');
    expect(await enemyKinds()).toEqual(CHASERS_AND_BRUTE);
  },
  SLOW_TEST_MS,
);

test(
  'keys throw the decoy and pull a lever, and the overlays draw the network',
  async () => {
    const game = await open({ query: '?level=maze' });
    const { page } = game;
    await game.waitForLevel('maze');
    await page.keyboard.press('KeyF');
    await game.stepUntil<MazeGame>(({ decoy }) => decoy.state === 'luring', 3);

    await game.read(({ player, machinery }: MazeGame) =>
      player.spawn({ x: -8.5, y: 0, z: machinery.gates[2].edge.at.z }),
    );
    await page.keyboard.press('KeyE');
    await game.stepUntil<MazeGame>(({ machinery }) => machinery.gates[2].position.y === 0, 2);

    const layers = async () => {
      await game.draw();
      return page.evaluate(() =>
        window.harness.stage.scene.meshes.filter((mesh) => mesh.isVisible).map(({ name }) => name),
      );
    };
    await game.read(({ navigation }: MazeGame) => navigation.whenSettled());
    await page.keyboard.press('KeyO');
    await game.click('Waypoints');
    await game.click('Sub-networks');
    expect(await layers()).toEqual(expect.arrayContaining(['hotfoot waypoints cubes', 'hotfoot pockets strokes']));
    await game.click('Waypoints');
    expect(await layers()).not.toContain('hotfoot waypoints cubes');
  },
  SLOW_TEST_MS,
);

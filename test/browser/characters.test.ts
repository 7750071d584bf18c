import { writeHumanoid } from '../support/humanoids.ts';
import { useSite } from './support/site.ts';

const open = useSite();

async function drop({ page }, name, variant) {
  await page.evaluate(
    ([fileName, content]) => {
      const dataTransfer = new DataTransfer();
      dataTransfer.items.add(new File([new Uint8Array(content)], fileName));
      document.body.dispatchEvent(new DragEvent('drop', { dataTransfer, bubbles: true, cancelable: true }));
    },
    [name, [...(await writeHumanoid(variant))]],
  );
}

/** The figures take up a new model as they are drawn. */
const drawUntil = ({ page }, condition) => page.waitForFunction(`harness.draw(), ${condition}`, null, { polling: 200 });

const HIPS = "harness.stage.scene.transformNodes.find((node) => node.name === 'mixamorig:Hips' && node.isEnabled())";

test('a rigged .glb becomes the runner in the round under way, and one that is no humanoid is refused', async () => {
  const game = await open({ query: '?level=rooftops' });
  await game.waitForLevel('rooftops');
  await drop(game, 'hero.glb', { unit: 0.01, isZUp: true });
  await drawUntil(game, HIPS);
  const hips = await game.page.evaluate(`${HIPS}.absolutePosition.asArray()`);
  const feet = await game.read(({ player }) => ({ ...player.body.position }));
  expect(Math.hypot(hips[0] - feet.x, hips[1] - feet.y - 0.97, hips[2] - feet.z)).toBeLessThan(0.1);

  await drop(game, 'stump.glb', { without: 'leftHand', names: 'unreal' });
  await drawUntil(game, 'document.body.innerText.match(/cannot play as stump.glb.*leftHand/)');
  await drawUntil(game, HIPS);
});

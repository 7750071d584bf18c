import { Color3 } from '@babylonjs/core/Maths/math.color.js';
import { Vector3 } from '@babylonjs/core/Maths/math.vector.js';
import { TransformNode } from '@babylonjs/core/Meshes/transformNode.js';
import { Character, type CharacterOptions } from 'hotfoot/characters';
import sharp from 'sharp';
import { Canvas, CHANNELS } from './draw.ts';
import { EXERCISES, type Gym, perform } from './gym.ts';

export type RowName = keyof typeof EXERCISES;

/** Drawn at twice the size, to smooth the edges. */
const CELL = { width: 400, height: 480, metres: 3.1, lift: 0.95 };
const COLUMNS = 8;
const STONE = new Color3(0.8, 0.68, 0.52);
const CLAY = new Color3(0.36, 0.6, 0.85);
const FROM_THE_SIDE = new Vector3(-0.3, 0.12, 1);
const FROM_AHEAD = new Vector3(1, 0.15, 0.55);
/** A gait is shown from this tick on, over about one loop. */
const GAIT_TICKS = { first: 50, count: 36 };

/** A picture with a row of frames for each exercise. */
export async function drawStrip(
  gym: Gym,
  model: TransformNode,
  rows: readonly RowName[],
  options?: CharacterOptions,
): Promise<sharp.Sharp> {
  const player = gym.navigation.addPlayer(new TransformNode('player', gym.scene));
  await Character.attach(player, model, options);
  const meshes = model.getChildMeshes().filter(({ name }) => name !== 'far');
  const cells: sharp.OverlayOptions[] = [];
  for (const [row, name] of rows.entries()) {
    const exercise = EXERCISES[name];
    const states = Array.from(perform(gym, player, exercise), () => player.state);
    const shown = ticksToShow(states, /^(walk|jog|run)/.test(name));
    let tick = 0;
    for (const _ of perform(gym, player, exercise)) {
      const column = shown.indexOf(tick++);
      if (column < 0) continue;
      const centre = player.node.position.add(new Vector3(0, CELL.lift, 0));
      const eye = name === 'wall run' || name === 'vault' ? FROM_AHEAD : FROM_THE_SIDE;
      const { width, height, metres } = CELL;
      const canvas = new Canvas(width, height, centre, eye, metres);
      for (const solid of gym.solids[exercise.lane]) canvas.draw(solid, STONE);
      for (const mesh of meshes) canvas.draw(mesh, CLAY);
      const input = await sharp(canvas.pixels, { raw: { width, height, channels: CHANNELS } })
        .resize(width / 2 - 2, height / 2 - 2, { fit: 'fill' })
        .png()
        .toBuffer();
      cells.push({ input, left: (column * width) / 2 + 1, top: (row * height) / 2 + 1 });
    }
  }
  player.node.dispose();
  const size = { width: (COLUMNS * CELL.width) / 2, height: (rows.length * CELL.height) / 2 };
  return sharp({ create: { ...size, channels: CHANNELS, background: 'white' } }).composite(cells);
}

function ticksToShow(states: readonly string[], isGait: boolean): number[] {
  const isMove = (state: string): boolean => state !== 'run' && state !== 'idle';
  const first = isGait ? GAIT_TICKS.first : states.findIndex(isMove) + 2;
  const last = isGait ? first + GAIT_TICKS.count : states.findLastIndex(isMove);
  return Array.from({ length: COLUMNS }, (_, column) => Math.round(first + ((last - first) * column) / (COLUMNS - 1)));
}

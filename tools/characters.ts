// Measures rigged .glb files in every move, and draws a strip of frames for each. Exits 1 if one is over a limit.
// npm run characters -- FILE_OR_FOLDER... [--strips FOLDER] [--rows climb,vault] [--hotfoot-clips]
import { mkdir, readFile } from 'node:fs/promises';
import { basename, join } from 'node:path';
import { parseArgs } from 'node:util';
import { createHeadlessScene } from 'hotfoot/node';
import { createGym, EXERCISES } from './characters/gym.ts';
import { addModel, modelsAt } from './characters/load-models.ts';
import { LIMITS, type Measures, measureModel } from './characters/measure.ts';
import { drawStrip, type RowName } from './characters/strip.ts';

const USUAL_ROWS = 'run,walk upstairs,jump,climb,ladder,slide,vault,wall run';

const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: { strips: { type: 'string' }, rows: { type: 'string' }, 'hotfoot-clips': { type: 'boolean' } },
});
const rows = (values.rows ?? USUAL_ROWS).split(',') as RowName[];
if (positionals.length === 0) throw new Error('Give a .glb file, or a folder of them.');
if (rows.some((row) => !(row in EXERCISES))) throw new Error(`--rows takes ${Object.keys(EXERCISES).join(', ')}.`);

const gym = await createGym(await createHeadlessScene());
const options = values['hotfoot-clips'] ? { animations: {} } : {};
const table: Record<string, Record<string, string>> = {};
for (const file of (await Promise.all(positionals.map(modelsAt))).flat()) {
  const container = await addModel(gym.scene, await readFile(file));
  const [model] = container.meshes;
  const name = basename(file, '.glb');
  table[name] = {};
  for (const [measure, value] of Object.entries(await measureModel(gym, model, options))) {
    const isOver = value > LIMITS[measure as keyof Measures];
    table[name][measure] = value.toFixed(3) + (isOver ? ' OVER' : '');
    if (isOver) process.exitCode = 1;
  }
  if (values.strips) {
    await mkdir(values.strips, { recursive: true });
    await (await drawStrip(gym, model, rows, options)).toFile(join(values.strips, `${name}.png`));
  }
  container.dispose();
}
console.table(table);
gym.scene.getEngine().dispose();

import { writeFile } from 'node:fs/promises';
import { DESIGNS } from './designs.ts';
import { writeGlb } from './kit/write-glb.ts';
import { CLIP_DATA_FILE, writeClipData } from './runner/write-clip-data.ts';

for (const [kind, design] of Object.entries(DESIGNS)) {
  const model = design();
  const bytes = await writeGlb(model);
  await writeFile(new URL(`models/${kind}.glb`, import.meta.url), bytes);
  const triangles = Object.entries(model.shapes).map(([name, { indices }]) => `${name} ${indices.length / 3}`);
  console.log(`${kind}.glb: ${bytes.length} bytes, ${model.clips.length} clips, triangles: ${triangles.join(', ')}`);
}

const clipData = writeClipData();
await writeFile(CLIP_DATA_FILE, clipData);
console.log(`clip-data.ts: ${clipData.length} bytes`);

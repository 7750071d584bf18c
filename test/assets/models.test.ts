import { readFile } from 'node:fs/promises';
import { createRequire } from 'node:module';
import { DESIGNS } from '../../assets/designs.ts';
import { writeGlb } from '../../assets/kit/write-glb.ts';

import { CLIP_DATA_FILE, writeClipData } from '../../assets/runner/write-clip-data.ts';

const { validateBytes } = createRequire(import.meta.url)('gltf-validator');

const committed = (kind) => readFile(new URL(`../../assets/models/${kind}.glb`, import.meta.url));

describe.each(Object.keys(DESIGNS))('%s.glb', (kind) => {
  test('is valid glTF, with no warning', async () => {
    const { issues, info } = await validateBytes(new Uint8Array(await committed(kind)));
    expect(issues.messages).toEqual([]);
    expect(info.hasSkins).toBe(true);
  });

  test('is what `npm run models` writes', async () => {
    expect((await committed(kind)).equals(await writeGlb(DESIGNS[kind]()))).toBe(true);
  });
});

test('the clips in hotfoot/characters are what `npm run models` writes', async () => {
  expect((await readFile(CLIP_DATA_FILE, 'utf8')) === writeClipData()).toBe(true);
});

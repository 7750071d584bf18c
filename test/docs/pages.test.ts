import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';

const read = (path) => readFileSync(path, 'utf8');
const pages = ['README.md', ...readdirSync('docs').flatMap((name) => (name.endsWith('.md') ? `docs/${name}` : []))];

test.each(['agents', 'behaviours', 'large-worlds', 'platforms', 'voxels', 'waypoints', 'world'])(
  '%s.md shows its program as it is run',
  (name) => {
    expect(read(`docs/${name}.md`)).toContain(read(`docs/examples/${name}.ts`));
  },
);

test.each(pages)('the links of %s lead somewhere', (page) => {
  const slugsOf = (path) =>
    Array.from(read(path).matchAll(/^#+ (.*)$/gm), ([, title]) =>
      title
        .toLowerCase()
        .replace(/[^\w -]/g, '')
        .replaceAll(' ', '-'),
    );
  const links = Array.from(read(page).matchAll(/\]\((?!https?:)([^)#]*)#?([^)]*)\)/g));
  const broken = links.filter(([, file, anchor]) => {
    const path = file ? join(dirname(page), file) : page;
    return !existsSync(path) || (anchor && !slugsOf(path).includes(anchor));
  });
  expect(broken.map(([link]) => link)).toEqual([]);
});

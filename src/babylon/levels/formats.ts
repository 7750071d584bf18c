import { LevelError, type LevelSource } from './level-file.ts';
import { decodeText } from './text.ts';

export const LEVEL_EXTENSIONS = ['.glb', '.gltf', '.obj', '.vox'] as const;
export type LevelFormat = (typeof LEVEL_EXTENSIONS)[number];

const SNIFFED_BYTES = 512;

/** What a file may turn out to be, by how it starts. */
const SIGNATURES: ReadonlyArray<{ start: RegExp; is: string; format?: LevelFormat }> = [
  { start: /^glTF/, is: 'binary glTF', format: '.glb' },
  { start: /^VOX /, is: 'a MagicaVoxel model', format: '.vox' },
  { start: /^\s*\{/, is: 'JSON, like a .gltf', format: '.gltf' },
  { start: /^\s*</, is: 'a web page or other XML' },
  { start: /^version https:\/\/git-lfs/, is: 'a Git LFS pointer, which "git lfs pull" replaces with the real file' },
  { start: /^PK\p{Cc}/u, is: 'a zip archive' },
  { start: /^(Kaydara FBX|; FBX)/, is: 'an FBX model' },
  { start: /^BLENDER/, is: 'a Blender project' },
  { start: /^ply\s/, is: 'a PLY model' },
  { start: /^solid\s/, is: 'an STL model' },
  { start: /^.PNG/s, is: 'a PNG image' },
  { start: /^(#.*\s+)*(v|o|mtllib)[ \t]/, is: 'Wavefront OBJ text', format: '.obj' },
];

export function formatOfName(name: string): LevelFormat | undefined {
  return LEVEL_EXTENSIONS.find((extension) => name.toLowerCase().endsWith(extension));
}

/** The format that the name promises, unless the contents are plainly something else. */
export function formatOf({ name, bytes }: LevelSource): LevelFormat {
  const format = formatOfName(name);
  if (!format) throw new LevelError(`not a level file: its name should end in ${LEVEL_EXTENSIONS.join(', ')}`);
  const start = decodeText(bytes.subarray(0, SNIFFED_BYTES));
  if (bytes.length <= SNIFFED_BYTES && start.trim() === '') throw new LevelError('the file is empty');
  const found = SIGNATURES.find((signature) => signature.start.test(start));
  if (!found || found.format === format) return format;
  const advice = found.format ? `. Rename it to end in ${found.format}` : '';
  throw new LevelError(`the file is named ${format}, but it is ${found.is}${advice}`);
}

import { srgbToLinear } from '../colour.ts';
import type { Colour, LevelSource, Paint } from '../level-file.ts';
import { findSideFile } from '../side-files.ts';
import { quote } from '../text.ts';
import { type Statement, statementsOf, wordsOf } from './statements.ts';

/** The options that may come before a texture's path, such as `-s 2 2 1` or `-clamp on`. */
const TEXTURE_OPTIONS = /^(-(?:imfchan|type)\s+\S+\s+|-\w+\s+((?:[-+\d.]+|on|off)\s+)+)+/;

/** The paints in an OBJ's material libraries, by name. What is missing only adds a warning. */
export async function readMaterials(
  source: LevelSource,
  libraries: string[],
  warnings: string[],
): Promise<Map<string, Paint>> {
  const paints = new Map<string, Paint>();
  const images = new Map<string, Uint8Array | undefined>();

  async function readImage(libraryPath: string, written: string): Promise<Uint8Array | undefined> {
    const path = libraryPath.replace(/[^\\/]*$/, '') + unquoted(written.replace(TEXTURE_OPTIONS, ''));
    if (!images.has(path)) {
      images.set(path, await findSideFile(source, path));
      if (!images.get(path)) warnings.push(`The texture ${quote(path)} is missing.`);
    }
    return images.get(path);
  }

  // One `mtllib` may list several files, and a name may have spaces in it.
  for (const path of new Set(libraries.flatMap((text) => text.split(/(?<=\.mtl"?)\s+/i).map(unquoted)))) {
    const bytes = await findSideFile(source, path);
    if (!bytes) warnings.push(`The material file ${quote(path)} is missing.`);
    let paint: Paint | undefined;
    for (const statement of statementsOf(bytes ?? new Uint8Array())) {
      const keyword = statement.keyword.toLowerCase();
      if (keyword === 'newmtl') {
        paint = { name: statement.text, colour: [1, 1, 1], opacity: 1, alphaMode: 'OPAQUE', glow: [0, 0, 0] };
        paints.set(paint.name, paint);
      } else if (paint && keyword === 'map_kd') paint.image = await readImage(path, statement.text);
      else if (paint) applyProperty(paint, keyword, statement);
    }
  }
  for (const paint of paints.values()) {
    // Exporters leave any colour beside a texture, black included, and mean the texture alone.
    if (paint.image) paint.colour = [1, 1, 1];
  }
  return paints;
}

function applyProperty(paint: Paint, keyword: string, statement: Statement): void {
  const [first, green = first, blue = first] = wordsOf(statement).map(Number);
  const colour: Colour = [srgbToLinear(first), srgbToLinear(green), srgbToLinear(blue)];
  if (keyword === 'kd') paint.colour = colour;
  if (keyword === 'ke') paint.glow = colour;
  if (keyword === 'd' && first > 0 && first < 1) Object.assign(paint, { opacity: first, alphaMode: 'BLEND' });
}

function unquoted(text: string): string {
  return text.replace(/^"(.*)"$/, '$1');
}

import { LevelError } from '../level-file.ts';
import { checkTriangleCount } from '../limits.ts';
import { quote } from '../text.ts';
import { faultIn, numberIn, type Statement, statementsOf, wordsOf } from './statements.ts';

/** Stands for the texture coordinate or the normal of a corner that has none. */
export const ABSENT = -1;

export interface Face {
  line: number;
  /** Three indices from 0 for each corner: its position, texture coordinate and normal. */
  corners: number[];
}

/** The lists in an OBJ file, three numbers an entry. */
export interface ObjData {
  positions: number[];
  uvs: number[];
  normals: number[];
  /** By position; empty if the file colours no vertex. */
  colours: Map<number, number[]>;
  facesByMaterial: Map<string, Face[]>;
  /** What follows each `mtllib`. */
  libraries: string[];
}

const CORNER = /^([+-]?\d+)(?:\/([+-]?\d+)?(?:\/([+-]?\d+)?)?)?$/;

export function parseObj(bytes: Uint8Array): ObjData {
  const data: ObjData = {
    positions: [],
    uvs: [],
    normals: [],
    colours: new Map(),
    facesByMaterial: new Map(),
    libraries: [],
  };
  let material = '';
  let triangles = 0;
  for (const statement of statementsOf(bytes)) {
    const keyword = statement.keyword.toLowerCase();
    if (keyword === 'v') addVertex(data, statement);
    else if (keyword === 'vt') data.uvs.push(...looseTriple(statement));
    else if (keyword === 'vn') data.normals.push(...looseTriple(statement));
    else if (keyword === 'usemtl') material = statement.text;
    else if (keyword === 'mtllib') data.libraries.push(statement.text);
    else if (keyword === 'f') {
      const face = parseFace(data, statement);
      const faces = data.facesByMaterial.get(material) ?? [];
      faces.push(face);
      data.facesByMaterial.set(material, faces);
      triangles += face.corners.length / 3 - 2;
      checkTriangleCount(triangles);
    }
  }
  if (data.positions.length === 0)
    throw new LevelError('the file is not Wavefront OBJ: it has no vertices ("v" lines)');
  if (triangles === 0)
    throw new LevelError('the level has no floor: the file has no faces ("f" lines), and may be cut short');
  return data;
}

function addVertex({ positions, colours }: ObjData, statement: Statement): void {
  const words = wordsOf(statement);
  const coordinates = words.slice(0, 3).map((word) => numberIn(statement, word));
  if (words.length < 3) throw faultIn(statement, 'a vertex needs three coordinates; the file may be cut short');
  if (words.length >= 6) colours.set(positions.length / 3, words.slice(3, 6).map(Number));
  positions.push(...coordinates);
}

/** Exporters write "nan" for the normals of flat triangles. That spoils no geometry, so it counts as 0. */
function looseTriple(statement: Statement): number[] {
  const words = wordsOf(statement);
  return [0, 1, 2].map((axis) => Number(words[axis]) || 0);
}

function parseFace({ positions, uvs, normals }: ObjData, statement: Statement): Face {
  const words = wordsOf(statement);
  if (words.length < 3) throw faultIn(statement, 'a face needs three corners; the file may be cut short');
  const corners: number[] = [];
  for (const word of words) {
    const match = CORNER.exec(word);
    if (!match) throw faultIn(statement, `the face's corner ${quote(word)} is not a vertex number`);
    const position = indexIn(positions, match[1]);
    if (position < 0) throw faultIn(statement, `the face uses vertex ${match[1]}, which does not exist`);
    corners.push(position, indexIn(uvs, match[2]), indexIn(normals, match[3]));
  }
  return { line: statement.line, corners };
}

/** The file counts from 1, or backwards from the end of the list so far. */
function indexIn(list: number[], written: string | undefined): number {
  const index = Number(written ?? 0);
  return Math.max(ABSENT, index < 0 ? list.length / 3 + index : index - 1);
}

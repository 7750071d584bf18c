import { LevelError } from '../level-file.ts';
import { checkTriangleCount, formatCount } from '../limits.ts';
import { quote } from '../text.ts';
import { faultIn, numberIn, type Statement, statementsOf, wordsOf } from './statements.ts';

/** Stands for the texture coordinate or the normal of a corner that has none. */
export const ABSENT = -1;

/** Polygons, in flat lists because there may be a million. */
export interface Faces {
  /** For each corner, an index from 0 into each of the file's lists. */
  positions: number[];
  uvs: number[];
  normals: number[];
  /** For each face, how many corners it has, and its line in the file. */
  sizes: number[];
  lines: number[];
}

/** The lists in an OBJ file, three numbers an entry. */
export interface ObjData {
  positions: number[];
  uvs: number[];
  normals: number[];
  /** By position; empty if the file colours no vertex. */
  colours: Map<number, number[]>;
  facesByMaterial: Map<string, Faces>;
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
      const faces = data.facesByMaterial.get(material) ?? { positions: [], uvs: [], normals: [], sizes: [], lines: [] };
      data.facesByMaterial.set(material, faces);
      triangles += addFace(data, faces, statement) - 2;
      checkTriangleCount(triangles);
    }
  }
  if (data.positions.length === 0)
    throw new LevelError('the file is not Wavefront OBJ: it has no vertices ("v" lines)');
  if (triangles === 0)
    throw new LevelError('the level has no floor: the file has no faces ("f" lines), and may be cut short');
  for (const faces of data.facesByMaterial.values()) checkVertices(faces, data.positions.length / 3);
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

/** Gives its number of corners. */
function addFace({ positions, uvs, normals }: ObjData, faces: Faces, statement: Statement): number {
  const words = wordsOf(statement);
  if (words.length < 3) throw faultIn(statement, 'a face needs three corners; the file may be cut short');
  for (const word of words) {
    const match = CORNER.exec(word);
    if (!match) throw faultIn(statement, `the face's corner ${quote(word)} is not a vertex number`);
    const position = indexIn(positions, match[1]);
    if (position < 0) throw faultIn(statement, `the face uses vertex ${match[1]}, which does not exist`);
    faces.positions.push(position);
    faces.uvs.push(indexIn(uvs, match[2]));
    faces.normals.push(indexIn(normals, match[3]));
  }
  faces.sizes.push(words.length);
  faces.lines.push(statement.line);
  return words.length;
}

/** A face may come before its vertices, so this waits for the end of the file. */
function checkVertices({ positions, sizes, lines }: Faces, count: number): void {
  let corner = positions.findIndex((vertex) => vertex >= count);
  if (corner < 0) return;
  const fault = `the face uses vertex ${positions[corner] + 1}, but the file has only ${formatCount(count)}`;
  let face = 0;
  while (corner >= sizes[face]) corner -= sizes[face++];
  throw new LevelError(`line ${lines[face]}: ${fault}`);
}

/** The file counts from 1, or backwards from the end of the list so far. */
function indexIn(list: number[], written: string | undefined): number {
  const index = Number(written ?? 0);
  return Math.max(ABSENT, index < 0 ? list.length / 3 + index : index - 1);
}

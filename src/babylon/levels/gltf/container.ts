import { GLB_BUFFER, type GLTF, type JSONDocument } from '@gltf-transform/core';
import { LevelError, type LevelSource } from '../level-file.ts';
import { formatCount } from '../limits.ts';
import { findSideFile } from '../side-files.ts';
import { decodeText, messageOf, quote } from '../text.ts';

type Resources = JSONDocument['resources'];

const GLB_HEADER_BYTES = 12;
const CHUNK_HEADER_BYTES = 8;

/** The JSON of a binary glTF file, and the buffer inside it. */
export function unpackGlb(bytes: Uint8Array): JSONDocument {
  const view = new DataView(bytes.buffer, bytes.byteOffset, bytes.length);
  if (!'glTF'.startsWith(decodeText(bytes.subarray(0, 4)))) throw new LevelError('the file is not binary glTF');
  if (bytes.length < GLB_HEADER_BYTES + CHUNK_HEADER_BYTES) throw new LevelError('the file is cut short in its header');
  const [version, length] = [view.getUint32(4, true), view.getUint32(8, true)];
  if (version !== 2) throw new LevelError(`the file is glTF ${version}, and only glTF 2 can be read`);
  if (bytes.length < length) throw cutShort('the file', bytes.length, length);

  const chunks: Uint8Array[] = [];
  for (let at = GLB_HEADER_BYTES; at + CHUNK_HEADER_BYTES <= length && chunks.length < 2; ) {
    const start = at + CHUNK_HEADER_BYTES;
    at = start + view.getUint32(at, true);
    if (at > bytes.length) throw cutShort('the file', bytes.length, at);
    chunks.push(bytes.subarray(start, at));
  }
  const [json = new Uint8Array(), binary] = chunks;
  return { json: parseGltfJson(json), resources: binary ? { [GLB_BUFFER]: new Uint8Array(binary) } : {} };
}

export function parseGltfJson(bytes: Uint8Array): GLTF.IGLTF {
  let json: GLTF.IGLTF | null;
  try {
    // Some exporters pad a chunk with zeros, where spaces are due.
    json = JSON.parse(decodeText(bytes).replaceAll('\0', ''));
  } catch (error) {
    throw new LevelError(`the file's JSON is cut short or damaged (${messageOf(error)})`);
  }
  const version = json?.asset?.version;
  if (!json || version === undefined) throw new LevelError('the file is JSON, but not glTF: it has no asset.version');
  if (Number.parseInt(version, 10) !== 2) {
    throw new LevelError(`the file is glTF ${quote(String(version))}, and only glTF 2 can be read`);
  }
  json.asset.version = '2.0';
  return json;
}

/** Adds the side files to `resources`. A missing buffer is fatal; a missing image stays empty, with a warning. */
export async function readResources(
  source: LevelSource,
  { json, resources }: JSONDocument,
  warnings: string[],
): Promise<void> {
  for (const buffer of json.buffers ?? []) {
    if (buffer.uri !== undefined) await readBuffer(source, buffer.uri, resources);
    const bytes = resources[buffer.uri ?? GLB_BUFFER];
    // A meshopt file declares a buffer with no data, for what its decoder writes.
    if (buffer.uri === undefined && buffer.extensions) continue;
    const name =
      buffer.uri === undefined || buffer.uri.startsWith('data:') ? 'its buffer' : quote(decodePath(buffer.uri));
    if ((bytes?.length ?? 0) < buffer.byteLength) throw cutShort(name, bytes?.length ?? 0, buffer.byteLength);
  }
  for (const { uri } of json.images ?? []) {
    if (uri === undefined || uri in resources) continue;
    const bytes = await readUri(source, uri);
    if (!bytes) warnings.push(`The texture ${quote(decodePath(uri))} is missing.`);
    resources[uri] = new Uint8Array(bytes ?? []);
  }
}

async function readBuffer(source: LevelSource, uri: string, resources: Resources): Promise<void> {
  const bytes = await readUri(source, uri);
  if (!bytes) throw new LevelError(`its geometry is in ${quote(decodePath(uri))}, which is missing or unreadable`);
  resources[uri] = new Uint8Array(bytes);
}

async function readUri(source: LevelSource, uri: string): Promise<Uint8Array | undefined> {
  if (uri.startsWith('data:')) return decodeDataUri(uri);
  return (await findSideFile(source, decodePath(uri))) ?? findSideFile(source, uri);
}

function decodeDataUri(uri: string): Uint8Array | undefined {
  try {
    const binary = atob(uri.slice(uri.indexOf(',') + 1));
    return new Uint8Array(binary.length).map((_, at) => binary.charCodeAt(at));
  } catch {
    return undefined;
  }
}

/** Paths should be percent-encoded, but not every exporter does that. */
function decodePath(uri: string): string {
  try {
    return decodeURIComponent(uri);
  } catch {
    return uri;
  }
}

function cutShort(what: string, bytes: number, expected: number): LevelError {
  return new LevelError(`${what} is cut short: it has ${formatCount(bytes)} of ${formatCount(expected)} bytes`);
}

import { readLevel, solidTrianglesOf } from '../../../src/babylon/levels/read-level.ts';

/** A level's solid triangles, as shapes.ts lists them. */
export function trianglesOf(level) {
  const { positions, indices } = solidTrianglesOf(level);
  const corners = Array.from(indices, (index) => Array.from(positions.slice(3 * index, 3 * index + 3), (n) => n + 0));
  return Array.from({ length: corners.length / 3 }, (_, i) => corners.slice(3 * i, 3 * i + 3));
}

/** The volume inside closed triangles: negative if they face inwards. */
export function signedVolume(triangles) {
  const determinant = ([a, b, c]) =>
    a[0] * (b[1] * c[2] - b[2] * c[1]) - a[1] * (b[0] * c[2] - b[2] * c[0]) + a[2] * (b[0] * c[1] - b[1] * c[0]);
  return triangles.reduce((sum, corners) => sum + determinant(corners) / 6, 0);
}

/** The message with which a level is refused, or undefined if it is read. It must be one line that names the file. */
export async function refusal(source, options) {
  try {
    await readLevel(source, options);
    return undefined;
  } catch (error) {
    expect(error.name).toBe('LevelError');
    expect(error.message.startsWith(`${source.name}: `)).toBe(true);
    expect(error.message).not.toMatch(/\p{Cc}/u);
    return error.message;
  }
}

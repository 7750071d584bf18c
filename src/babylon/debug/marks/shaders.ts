// Marks skip the scene's light, haze and tone mapping, so that each has exactly the colour of its legend.

const VERTEX_PRELUDE = `
precision highp float;
uniform mat4 worldView;
uniform mat4 projection;
uniform vec2 screen;
uniform float size;
uniform float opacity;
attribute vec3 position;
attribute vec4 color;
varying vec4 tint;

// Marks show through this many metres of scenery: enough for a flat square on stairs, or a cell just inside a wall.
const float PULL = 0.3;

// Drawing a point nearer along its line of sight leaves it where it is on the screen, but in front of its floor.
vec4 project(vec3 point) {
  vec3 seen = (worldView * vec4(point, 1.0)).xyz;
  bool isOrthographic = projection[3][3] == 1.0;
  vec3 sight = isOrthographic ? vec3(0.0, 0.0, seen.z) : seen;
  return projection * vec4(seen - sight * min(0.5, PULL / length(sight)), 1.0);
}
`;

export const SOLID_VERTEX = `${VERTEX_PRELUDE}
void main() {
  gl_Position = project(position);
  tint = vec4(color.rgb, opacity);
}`;

/** A dot that is under a pixel wide fades, or a far field of them would be a solid fog. */
export const DOT_VERTEX = `${VERTEX_PRELUDE}
void main() {
  gl_Position = project(position);
  float pixels = 0.5 * size * screen.y * projection[1][1] / gl_Position.w;
  gl_PointSize = clamp(pixels, 1.0, screen.y / 60.0);
  tint = vec4(color.rgb, opacity * min(1.0, pixels * pixels));
}`;

/** A line of the same width at any distance. `other` is the far end, and the side of the line that the corner is on. */
export const STROKE_VERTEX = `${VERTEX_PRELUDE}
attribute vec4 other;
const float NEAREST = 0.1;
void main() {
  vec4 a = project(position);
  vec4 b = project(other.xyz);
  if (a.w < NEAREST && b.w > NEAREST) a = mix(a, b, (NEAREST - a.w) / (b.w - a.w));
  if (b.w < NEAREST && a.w > NEAREST) b = mix(b, a, (NEAREST - b.w) / (a.w - b.w));
  vec2 along = normalize((b.xy / b.w - a.xy / a.w) * screen + 1e-6);
  gl_Position = a;
  gl_Position.xy += vec2(-along.y, along.x) * other.w * size / screen * a.w;
  tint = vec4(color.rgb, opacity);
}`;

export const FRAGMENT = `
precision highp float;
varying vec4 tint;
void main() {
  gl_FragColor = tint;
}`;

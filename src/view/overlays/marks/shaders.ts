// Marks skip the scene's light, haze and tone mapping, so that each has exactly the colour of its legend.

const VERTEX_PRELUDE = `
precision highp float;
uniform mat4 view;
uniform mat4 projection;
uniform vec2 screen;
uniform float size;
uniform float pull;
uniform float opacity;
attribute vec3 position;
varying vec4 tint;

vec4 unpack(float rgb) {
  return vec4(mod(floor(rgb / vec3(65536.0, 256.0, 1.0)), 256.0) / 255.0, opacity);
}

// Drawing a point nearer along its line of sight leaves it where it is on the screen, but in front of its floor.
vec4 project(vec3 point) {
  vec3 seen = (view * vec4(point, 1.0)).xyz;
  return projection * vec4(seen * max(0.5, 1.0 - pull / length(seen)), 1.0);
}
`;

/** A square or a cube. The corner's own position shades it, so that cubes side by side can be told apart. */
export const SOLID_VERTEX = `${VERTEX_PRELUDE}
attribute vec3 centre;
attribute float colour;
void main() {
  tint = unpack(colour);
  tint.rgb *= 1.0 + position.y * (0.3 + 0.6 * (position.x + position.z));
  gl_Position = project(centre + position * size);
}`;

/** A dot that is under a pixel wide fades, or a far field of them would be a solid fog. */
export const DOT_VERTEX = `${VERTEX_PRELUDE}
attribute float colour;
void main() {
  gl_Position = project(position);
  float pixels = 0.5 * size * screen.y * projection[1][1] / gl_Position.w;
  gl_PointSize = clamp(pixels, 1.0, screen.y / 60.0);
  tint = unpack(colour);
  tint.a *= min(1.0, pixels * pixels);
}`;

/** A line of the same width at any distance. The corner's X chooses the end, and its Y the side. */
export const STROKE_VERTEX = `${VERTEX_PRELUDE}
attribute vec3 centre;
attribute vec3 end;
attribute float colour;
const float NEAREST = 0.1;
void main() {
  vec4 a = project(centre);
  vec4 b = project(end);
  if (a.w < NEAREST && b.w > NEAREST) a = mix(a, b, (NEAREST - a.w) / (b.w - a.w));
  if (b.w < NEAREST && a.w > NEAREST) b = mix(b, a, (NEAREST - b.w) / (a.w - b.w));
  vec2 along = normalize((b.xy / b.w - a.xy / a.w) * screen + 1e-6);
  gl_Position = mix(a, b, position.x);
  gl_Position.xy += vec2(-along.y, along.x) * position.y * size / screen * gl_Position.w;
  tint = unpack(colour);
}`;

export const FRAGMENT = `
precision highp float;
varying vec4 tint;
void main() {
  gl_FragColor = tint;
}`;

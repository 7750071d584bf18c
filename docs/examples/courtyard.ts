// Writes a small level with tags: npx tsx docs/examples/courtyard.ts courtyard.glb
import { CreateBoxVertexData } from '@babylonjs/core/Meshes/Builders/boxBuilder.js';
import { Document, type Node, NodeIO, type vec3 } from '@gltf-transform/core';

const document = new Document();
const scene = document.createScene();
const buffer = document.createBuffer();

const { positions, indices } = CreateBoxVertexData({ size: 1 });
const corners = document
  .createAccessor('', buffer)
  .setType('VEC3')
  .setArray(Float32Array.from(positions ?? []));
// Babylon's faces run clockwise, and glTF's the other way.
const faces = document.createAccessor('', buffer).setArray(Uint16Array.from(indices ?? []).reverse());
const cube = document
  .createMesh()
  .addPrimitive(document.createPrimitive().setAttribute('POSITION', corners).setIndices(faces));

function mark(name: string, position: vec3, extras: Record<string, unknown> = {}): Node {
  const node = document.createNode(name).setTranslation(position).setExtras(extras);
  scene.addChild(node);
  return node;
}

/** `foot` is the middle of its underside. */
function box(name: string, [x, y, z]: vec3, size: vec3, extras: Record<string, unknown> = {}): void {
  mark(name, [x, y + size[1] / 2, z], extras)
    .setScale(size)
    .setMesh(cube);
}

box('Floor', [0, -1, 0], [32, 1, 32]);
box('Terrace', [-11, 0, 2], [8, 2.2, 8]);
box('Tower', [-12, 2.2, 1], [3, 2.2, 3]);
box('Banner pole', [-13, 4.4, 0], [0.1, 3, 0.1], { hotfoot: 'scenery' });
box('Fire pit', [0, -0.1, 3], [4, 0.1, 3], { hotfoot: 'fire' });
box('Quicksand', [9, -0.1, 5], [7, 0.1, 7], { hotfoot: 'quicksand' });

box('West wall', [-9, 0, -6], [14, 4.5, 1]);
box('Middle wall', [5, 0, -6], [6, 4.5, 1]);
box('East wall', [13, 0, -6], [6, 4.5, 1]);
box('Gate', [0, 0, -6], [4, 4.2, 0.3], { hotfoot: 'gate' });
box('Boards', [9, 0, -6], [2, 4.2, 0.2], { hotfoot_durability: 12 });
mark('Lever', [-4, 0, -4], { hotfoot: 'lever', hotfoot_gate: 'Gate' });

mark('Start', [0, 0, 13], { hotfoot: 'spawn' });
mark('Guard', [13, 0, -2], { hotfoot: 'chaser' });
mark('Giant', [-10, 0, -11], { hotfoot: 'chaser', hotfoot_agent: 'sand-creature' });
mark('Gateway', [0, 0, -9], { hotfoot: 'waypoint' });
mark('Tower relic', [-12, 4.4, 1.5], { hotfoot: 'relic' });
mark('Sunken relic', [9, 0, 5], { hotfoot: 'relic' });
mark('Way out', [12, 0, -13], { hotfoot: 'exit' });

await new NodeIO().write(process.argv[2] ?? 'courtyard.glb', document);

import { Material } from '@babylonjs/core/Materials/material.js';
import { Mesh } from '@babylonjs/core/Meshes/mesh.js';
import { VertexData } from '@babylonjs/core/Meshes/mesh.vertexData.js';
import type { NavigationBlocks, VoxelEdit, VoxelFaces } from 'hotfoot';
import { along, vec3 } from 'hotfoot/math';
import { Effects } from '../effects/effects.ts';
import type { Environment } from '../scenery/environment.ts';
import { grainMaterial } from '../scenery/materials.ts';
import { atlasPoint, BLOCK_ATLAS } from './block-atlas.ts';
import { Cracks } from './cracks.ts';

/** The light that reaches a corner, by how many blocks crowd it. */
const CORNER_LIGHT = [1, 0.82, 0.68, 0.56];
const SIDES = [-1, 1].flatMap((sign) => [vec3(sign, 0, 0), vec3(0, sign, 0), vec3(0, 0, sign)]);
const VERTICES_PER_FACE = 4;
const CHIPS_PER_HIT = 5;
const CHIPS_PER_BREAK = 22;
/** More breaks than this between two frames are a level being put back, not blows. */
const MOST_BURSTS_PER_FRAME = 12;

/** Draws blocks, a mesh for each chunk, and follows its edits with cracks and debris. */
export class VoxelView {
  private readonly meshes = new Map<number, Mesh>();
  private readonly staleChunks = new Set<number>();
  private readonly blows: VoxelEdit[] = [];
  private readonly material: Material;
  private readonly cracks: Cracks;
  private readonly effects: Effects;
  private readonly observer: { remove(): void };

  constructor(
    private readonly environment: Environment,
    private readonly blocks: NavigationBlocks,
  ) {
    const { scene } = environment;
    this.material = grainMaterial(scene, 'blocks', BLOCK_ATLAS);
    this.cracks = new Cracks(scene, blocks);
    this.effects = new Effects(scene);
    for (let chunk = 0; chunk < blocks.map.chunkCount; chunk++) this.remesh(chunk);
    this.observer = blocks.map.onEditObservable.add((edit) => this.note(edit));
  }

  /** Call before each frame, with the game time since the last. */
  update(seconds: number): void {
    for (const chunk of this.staleChunks) this.remesh(chunk);
    this.staleChunks.clear();
    this.cracks.update();
    const blows = this.blows.splice(0);
    if (blows.length <= MOST_BURSTS_PER_FRAME) for (const edit of blows) this.throwDebris(edit);
    this.effects.update(seconds);
  }

  dispose(): void {
    this.observer.remove();
    for (const mesh of this.meshes.values()) mesh.dispose();
    this.material.dispose(false, true);
    this.cracks.dispose();
    this.effects.dispose();
  }

  private note(edit: VoxelEdit): void {
    this.cracks.note(edit);
    if (edit.damage > 0 || edit.material === 'air') this.blows.push(edit);
    if (edit.material === edit.previous) return;
    for (const chunk of this.blocks.map.getChunksAround(edit.block)) this.staleChunks.add(chunk);
  }

  private throwDebris({ block, material, previous }: VoxelEdit): void {
    const { blocks, effects } = this;
    const [r, g, b] = blocks.map.getMaterial(previous).colour;
    if (material === 'air') {
      effects.burst(blocks.centreOf(block), { r, g, b }, CHIPS_PER_BREAK);
      effects.dust(blocks.centreOf(vec3(block.x, block.y - 0.5, block.z)), blocks.blockSize);
      return;
    }
    // The block still stands, and would hide chips that came from its middle.
    for (const side of SIDES) {
      if (blocks.map.getDurability(along(block, side, 1)) > 0) continue;
      effects.burst(blocks.centreOf(along(block, side, 0.5)), { r, g, b }, CHIPS_PER_HIT);
    }
  }

  private remesh(chunk: number): void {
    const { map, origin, blockSize } = this.blocks;
    this.meshes.get(chunk)?.dispose();
    this.meshes.delete(chunk);
    const faces = map.getFaces(chunk);
    if (faces.indices.length === 0) return;
    const mesh = new Mesh('chunk', this.environment.scene);
    this.paint(faces).applyToMesh(mesh);
    mesh.sideOrientation = Material.CounterClockWiseSideOrientation;
    mesh.material = this.material;
    mesh.isPickable = false;
    mesh.receiveShadows = true;
    mesh.position = origin;
    mesh.scaling.setAll(blockSize);
    mesh.freezeWorldMatrix();
    this.environment.addStillShadowCaster(mesh);
    this.meshes.set(chunk, mesh);
  }

  private paint({ positions, normals, indices, uvs: onFace, crowding, materials }: VoxelFaces): VertexData {
    const colors: number[] = [];
    const uvs: number[] = [];
    crowding.forEach((blocks, vertex) => {
      const name = materials[Math.floor(vertex / VERTICES_PER_FACE)];
      const { colour } = this.blocks.map.getMaterial(name);
      const light = CORNER_LIGHT[blocks];
      colors.push(colour[0] * light, colour[1] * light, colour[2] * light, 1);
      uvs.push(...atlasPoint(name, onFace[2 * vertex], onFace[2 * vertex + 1]));
    });
    return Object.assign(new VertexData(), { positions, normals, indices, colors, uvs });
  }
}

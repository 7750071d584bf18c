import { along, distance, headingTo, TICK, type Vec3, vec3 } from 'hotfoot/math';
import { Blows } from '../../../core/world/blocks/blows.ts';
import type { VoxelVolume } from '../../../core/world/blocks/volume.ts';
import type { Probe } from '../../../core/world/probe.ts';
import type { Player } from '../../chase/player.ts';
import type { Input } from '../../input.ts';
import { EARTH, SAND, STONE, WOOD } from './materials.ts';

export interface Stock {
  readonly label: string;
  readonly material: number;
  /** What a round starts with. Half as much again comes after each wave. */
  readonly supply: number;
  value: number;
}

/** What the crosshair is on. */
export interface Aim {
  readonly block: Vec3;
  /** Across the face that is aimed at: where a new block would go. */
  readonly beside: Vec3;
  readonly canPlace: boolean;
}

/** From the chest to the middle of a block. */
const BUILDING_REACH = 5.5;
const CHEST_HEIGHT = 1.2;
/** Allows for a camera well behind the player. */
const SIGHT = 16;
const SECONDS_PER_BLOCK = 0.3;
const STRENGTH = 12;

/** The player's hands: they place blocks from a stock, and take blocks back into it. */
export class Builder {
  readonly stocks: readonly Stock[] = [
    { label: 'Earth', material: EARTH, supply: 24, value: 0 },
    { label: 'Wood', material: WOOD, supply: 16, value: 0 },
    { label: 'Stone', material: STONE, supply: 8, value: 0 },
  ];
  aim: Aim | undefined;
  /** The stock that the player has in hand. */
  chosen = this.stocks[0];
  private readonly blows: Blows;
  private secondsBusy = 0;

  /** `hasRoomFor` says whether a block's place is free of blocks and of bodies. */
  constructor(
    private readonly volume: VoxelVolume,
    private readonly probe: Probe,
    private readonly player: Player,
    private readonly hasRoomFor: (block: Vec3) => boolean,
  ) {
    this.blows = new Blows(volume, STRENGTH);
    this.reset();
  }

  get chest(): Vec3 {
    const { x, y, z } = this.player.body.position;
    return vec3(x, y + CHEST_HEIGHT, z);
  }

  /** Call once a tick, whoever is building. */
  tick(): void {
    this.secondsBusy = Math.max(0, this.secondsBusy - TICK);
    const { action } = this.player;
    if (action?.name !== 'build') return;
    action.progress = 1 - this.secondsBusy / SECONDS_PER_BLOCK;
    if (this.secondsBusy === 0) this.player.action = undefined;
  }

  /** Does what a person asks: a held button keeps placing, or keeps striking. */
  obey({ aim, slot, primary, secondary }: Input): void {
    this.chosen = this.stocks[slot] ?? this.chosen;
    this.aim = this.look(aim.origin, aim.direction);
    if (!this.aim) return;
    if (primary) this.place(this.aim.beside, this.chosen);
    else if (secondary) this.strike(this.aim.block);
  }

  canPlace(block: Vec3, stock: Stock): boolean {
    return stock.value > 0 && this.canReach(block) && this.hasRoomFor(block);
  }

  place(block: Vec3, stock: Stock): void {
    if (this.secondsBusy > 0 || !this.canPlace(block, stock)) return;
    stock.value--;
    this.volume.set(block.x, block.y, block.z, stock.material);
    this.gestureAt(block);
  }

  resupply(): void {
    for (const stock of this.stocks) stock.value += stock.supply / 2;
  }

  reset(): void {
    for (const stock of this.stocks) stock.value = stock.supply;
    this.aim = undefined;
    this.secondsBusy = 0;
  }

  private strike(block: Vec3): void {
    const material = this.volume.get(block.x, block.y, block.z);
    if (this.secondsBusy === 0) this.gestureAt(block);
    if (!this.blows.strike(block)) return;
    const stock = this.stocks.find((kept) => kept.material === (material === SAND ? EARTH : material));
    if (stock) stock.value++;
  }

  private gestureAt(block: Vec3): void {
    const { body } = this.player;
    this.secondsBusy = SECONDS_PER_BLOCK;
    this.player.action = { name: 'build', progress: 0 };
    if (body.state === 'idle') this.player.controller.heading = headingTo(body.position, this.volume.centreOf(block));
  }

  private canReach(block: Vec3): boolean {
    return distance(this.chest, this.volume.centreOf(block)) <= BUILDING_REACH;
  }

  private look(origin: Vec3, direction: Vec3): Aim | undefined {
    const { volume } = this;
    const hit = this.probe.ray(origin, along(origin, direction, SIGHT));
    if (!hit) return undefined;
    const outward = nearestAxis(hit.normal);
    const block = volume.blockAt(along(hit.point, outward, -volume.blockSize / 2));
    if (!volume.isSolid(block.x, block.y, block.z) || !this.canReach(block)) return undefined;
    const beside = along(block, outward, 1);
    return { block, beside, canPlace: this.canPlace(beside, this.chosen) };
  }
}

function nearestAxis({ x, y, z }: Vec3): Vec3 {
  const longest = Math.max(Math.abs(x), Math.abs(y), Math.abs(z));
  if (Math.abs(y) === longest) return vec3(0, Math.sign(y), 0);
  return Math.abs(x) === longest ? vec3(Math.sign(x), 0, 0) : vec3(0, 0, Math.sign(z));
}

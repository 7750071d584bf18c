import type { NavigationBlocks } from 'hotfoot';
import { along, distance, headingTo, TICK, type Vec3, vec3 } from 'hotfoot/math';
import type { Player } from '../../chase/player.ts';
import type { Input } from '../../input.ts';
import type { Round } from '../../rules/round.ts';
import type { Material } from './materials.ts';

export interface Stock {
  readonly label: string;
  readonly material: Material;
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
const DAMAGE_PER_BLOW = 4;

/** The player's hands: they place blocks from a stock, and take blocks back into it. */
export class Builder {
  readonly stocks: readonly Stock[] = [
    { label: 'Earth', material: 'earth', supply: 24, value: 0 },
    { label: 'Wood', material: 'wood', supply: 16, value: 0 },
    { label: 'Stone', material: 'stone', supply: 8, value: 0 },
  ];
  aim: Aim | undefined;
  /** The stock that the player has in hand. */
  chosen = this.stocks[0];
  private secondsBusy = 0;

  /** `hasRoomFor` says whether a block's place is free of blocks and of bodies. */
  constructor(
    private readonly blocks: NavigationBlocks,
    private readonly round: Round,
    private readonly player: Player,
    private readonly hasRoomFor: (block: Vec3) => boolean,
  ) {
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
    if (this.secondsBusy > 0) return;
    if (stock.value === 0) this.refuse('out-of-blocks', block, stock.material);
    if (!this.canPlace(block, stock)) return;
    stock.value--;
    this.blocks.map.setBlock(block, stock.material);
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
    const { map } = this.blocks;
    if (this.secondsBusy > 0) return;
    const material = map.getBlock(block);
    if (map.getDurability(block) === Infinity) this.refuse('unbreakable', block, material);
    else this.gestureAt(block);
    if (!map.damageBlock(block, DAMAGE_PER_BLOW)) return;
    const stock = this.stocks.find((kept) => kept.material === (material === 'sand' ? 'earth' : material));
    if (stock) stock.value++;
  }

  private refuse(kind: 'out-of-blocks' | 'unbreakable', block: Vec3, material: string): void {
    this.gestureAt(block);
    this.round.events.push({ kind, at: this.blocks.centreOf(block), material });
  }

  private gestureAt(block: Vec3): void {
    const { body } = this.player;
    this.secondsBusy = SECONDS_PER_BLOCK;
    this.player.action = { name: 'build', progress: 0 };
    if (body.state === 'idle') this.player.controller.heading = headingTo(body.position, this.blocks.centreOf(block));
  }

  private canReach(block: Vec3): boolean {
    return distance(this.chest, this.blocks.centreOf(block)) <= BUILDING_REACH;
  }

  private look(origin: Vec3, direction: Vec3): Aim | undefined {
    const { blocks } = this;
    const hit = blocks.navigation.probe.ray(origin, along(origin, direction, SIGHT));
    if (!hit) return undefined;
    const outward = nearestAxis(hit.normal);
    const block = blocks.blockAt(along(hit.point, outward, -blocks.blockSize / 2));
    if (blocks.map.getDurability(block) === 0 || !this.canReach(block)) return undefined;
    const beside = along(block, outward, 1);
    return { block, beside, canPlace: this.canPlace(beside, this.chosen) };
  }
}

function nearestAxis({ x, y, z }: Vec3): Vec3 {
  const longest = Math.max(Math.abs(x), Math.abs(y), Math.abs(z));
  if (Math.abs(y) === longest) return vec3(0, Math.sign(y), 0);
  return Math.abs(x) === longest ? vec3(Math.sign(x), 0, 0) : vec3(0, 0, Math.sign(z));
}

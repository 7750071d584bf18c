import type { Piece, PieceKind } from '../../../game/layout/layout.ts';
import type { Kit } from '../kit.ts';
import { drawArch, drawGround, drawMasonry, drawRamp, drawRampart, drawStairs, drawWall } from './blocks.ts';
import { drawBuilding, drawTunnel } from './building.ts';
import { drawAwning, drawBunting, drawRug } from './cloth.ts';
import { drawParapet, drawWallTrack } from './fast-lines.ts';
import { drawLanterns, drawStall } from './market.ts';
import { drawPalm } from './palm.ts';
import { drawDome, drawPillar, drawPot, drawSconce, drawTorch } from './round.ts';
import { drawBeam, drawCrate, drawLadder } from './woodwork.ts';

const DRAWERS: Record<PieceKind, ((kit: Kit, piece: Piece) => void) | undefined> = {
  ground: drawGround,
  building: drawBuilding,
  wall: drawWall,
  masonry: drawMasonry,
  rampart: drawRampart,
  crate: drawCrate,
  beam: drawBeam,
  stairs: drawStairs,
  ramp: drawRamp,
  awning: drawAwning,
  stall: drawStall,
  tunnel: drawTunnel,
  arch: drawArch,
  dome: drawDome,
  pillar: drawPillar,
  pot: drawPot,
  palm: drawPalm,
  torch: drawTorch,
  sconce: drawSconce,
  ladder: drawLadder,
  parapet: drawParapet,
  'wall-track': drawWallTrack,
  rug: drawRug,
  bunting: drawBunting,
  lanterns: drawLanterns,
  boundary: undefined,
};

export function drawPiece(kit: Kit, piece: Piece): void {
  kit.begin(piece);
  DRAWERS[piece.kind]?.(kit, piece);
}

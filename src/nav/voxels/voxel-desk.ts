export class VoxelDesk {}

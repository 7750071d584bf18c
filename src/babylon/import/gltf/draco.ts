import draco, { type DecoderModule } from 'draco3dgltf';

export function loadDraco(): Promise<DecoderModule> {
  return draco.createDecoderModule();
}

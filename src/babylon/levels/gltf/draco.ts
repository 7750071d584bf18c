// The published library swaps this file for tools/package/inline-draco.js.
import draco, { type DecoderModule } from 'draco3dgltf';

export function loadDraco(): Promise<DecoderModule> {
  // In Node the decoder finds its own WASM. For a browser, the bundler copies that into the site.
  const locateFile = (): string => new URL('draco3dgltf/draco_decoder_gltf.wasm', import.meta.url).href;
  return draco.createDecoderModule(typeof document === 'undefined' ? {} : { locateFile });
}

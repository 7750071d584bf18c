import wasm from 'draco3dgltf/draco_decoder_gltf.wasm?url';
import createDecoderModule from 'draco3dgltf/draco_decoder_gltf_nodejs.js';

/** The decoder's WASM is built in as a data URL, so that no bundler has to be told where to find its file. */
export function loadDraco() {
  const bytes = atob(wasm.slice(wasm.indexOf(',') + 1));
  return createDecoderModule({ wasmBinary: Uint8Array.from(bytes, (byte) => byte.charCodeAt(0)) });
}

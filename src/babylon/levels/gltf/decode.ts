import { type Document, type JSONDocument, Logger, WebIO } from '@gltf-transform/core';
import {
  EXTMeshGPUInstancing,
  EXTMeshoptCompression,
  EXTTextureAVIF,
  EXTTextureWebP,
  KHRDracoMeshCompression,
  KHRMaterialsPBRSpecularGlossiness,
  KHRMeshQuantization,
  KHRTextureBasisu,
  KHRTextureTransform,
} from '@gltf-transform/extensions';
import { LevelError } from '../level-file.ts';
import { quote } from '../text.ts';

const EXTENSIONS = [
  EXTMeshGPUInstancing,
  EXTMeshoptCompression,
  EXTTextureAVIF,
  EXTTextureWebP,
  KHRDracoMeshCompression,
  KHRMaterialsPBRSpecularGlossiness,
  KHRMeshQuantization,
  KHRTextureBasisu,
  KHRTextureTransform,
];
/** Extensions that change no geometry, so that a level can do without them even if its file requires them. */
const ONLY_LOOKS = /material|texture|light|technique|animation|audio|metadata|features|xmp|visibility/i;

/** Decodes glTF whose side files are all at hand. The Draco and meshopt decoders load only for files that use them. */
export async function decode(file: JSONDocument): Promise<Document> {
  const { json } = file;
  const isKnown = (name: string): boolean => EXTENSIONS.some(({ EXTENSION_NAME }) => EXTENSION_NAME === name);
  const unreadable = json.extensionsRequired?.find((name) => !isKnown(name) && !ONLY_LOOKS.test(name));
  if (unreadable)
    throw new LevelError(`the file needs the glTF extension ${quote(unreadable)}. Export it without that`);
  json.extensionsRequired = json.extensionsRequired?.filter(isKnown);

  const io = new WebIO().setLogger(new Logger(Logger.Verbosity.SILENT)).registerExtensions(EXTENSIONS);
  if (json.extensionsUsed?.includes(KHRDracoMeshCompression.EXTENSION_NAME)) {
    const { loadDraco } = await import('./draco.ts');
    io.registerDependencies({ 'draco3d.decoder': await loadDraco() });
  }
  if (json.extensionsUsed?.includes(EXTMeshoptCompression.EXTENSION_NAME)) {
    const { MeshoptDecoder } = await import('meshoptimizer/decoder');
    await MeshoptDecoder.ready;
    io.registerDependencies({ 'meshopt.decoder': MeshoptDecoder });
  }
  return io.readJSON(file);
}

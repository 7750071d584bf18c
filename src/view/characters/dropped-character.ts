/** A rigged .glb that the player plays as, until the page is closed. */
export interface DroppedCharacter {
  readonly name: string;
  readonly bytes: Uint8Array;
  /** Told if it cannot be played. */
  onRefused(reason: string): void;
}

interface GltfJson {
  nodes?: Array<{ mesh?: number; skin?: number; children?: number[] }>;
  skins?: Array<{ joints: number[] }>;
}

/** Where a .glb gives the length of its JSON, and where that begins. */
const JSON_LENGTH_AT = 12;
const JSON_AT = 20;

/** With none, the runner is drawn as usual. The figures look here in every frame. */
export const playerModel: { dropped: DroppedCharacter | undefined } = { dropped: undefined };

/** Whether every mesh of a .glb is skinned, or held by a bone. A level may have a rigged figure standing in it. */
export async function isCharacterFile(file: Blob): Promise<boolean> {
  try {
    const length = new DataView(await file.slice(0, JSON_AT).arrayBuffer()).getUint32(JSON_LENGTH_AT, true);
    const { nodes = [], skins = [] }: GltfJson = JSON.parse(await file.slice(JSON_AT, JSON_AT + length).text());
    const held = new Set(skins.flatMap(({ joints }) => joints));
    for (const index of held) for (const child of nodes[index].children ?? []) held.add(child);
    const isRigged = nodes.some(({ skin }) => skin !== undefined);
    return (
      isRigged && nodes.every(({ mesh, skin }, index) => mesh === undefined || skin !== undefined || held.has(index))
    );
  } catch {
    // The level's reader will say what is wrong with it.
    return false;
  }
}

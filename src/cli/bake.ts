import type { LevelSource } from 'hotfoot/levels';
import { sourceFromDisk } from 'hotfoot/node';
import { defineCommand, requireFile, UsageError } from './command.ts';
import { AGENT_OPTIONS, agentOf, bakeLevel, importOptionsOf, LEVEL_OPTIONS, openSource } from './level.ts';
import { print, toJson } from './output.ts';
import { readIfThere, writeWhole } from './output-file.ts';

export const command = defineCommand({
  options: {
    out: { value: 'FILE', help: 'where to write the bake' },
    'left-handed': { help: "for a left-handed scene, which is Babylon's default (default: right-handed)" },
    json: { help: 'print the result as one line of JSON' },
    ...AGENT_OPTIONS,
    ...LEVEL_OPTIONS,
  },
  async run(file, values): Promise<void> {
    const [agent, options, path] = [agentOf(values), importOptionsOf(values), requireFile(file)];
    const { out, 'left-handed': isLeftHanded } = values;
    if (out === undefined) throw new UsageError('Name the file to write: --out FILE');

    const source = await sourceFromDisk(path);
    const filesRead = [source.bytes];
    const level = await openSource(recording(source, filesRead), options);
    // Contents are compared, since links and the case of letters give a file many names.
    const old = await readIfThere(out);
    if (old?.length && filesRead.some((bytes) => old.equals(bytes))) {
      throw new UsageError(`--out ${out} would overwrite the level.`);
    }

    const saved = await (await bakeLevel(level, agent, { isLeftHanded })).save();
    await writeWhole(out, saved);
    const handedness = isLeftHanded ? 'left-handed' : 'right-handed';
    if (values.json) print(toJson({ level: level.name, out, bytes: saved.length, handedness }));
    else print(`${out}: ${saved.length.toLocaleString('en')} bytes, for ${level.name} in a ${handedness} scene`);
  },
});

/** The same source, which also puts each side file that is read in `filesRead`. */
function recording(source: LevelSource, filesRead: Uint8Array[]): LevelSource {
  return {
    ...source,
    async readSideFile(path): Promise<Uint8Array | undefined> {
      const bytes = await source.readSideFile(path);
      if (bytes) filesRead.push(bytes);
      return bytes;
    },
  };
}

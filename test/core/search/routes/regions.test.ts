import fc from 'fast-check';
import { findRegions } from '../../../../src/core/graph/regions.ts';

const ISLANDS = 9;

test('two islands share a region exactly if each can be reached from the other', () => {
  const island = fc.nat(ISLANDS - 1);
  fc.assert(
    fc.property(fc.array(fc.tuple(island, island), { maxLength: 20 }), (edges) => {
      const all = [...Array(ISLANDS).keys()];
      const reaches = all.map((start) => {
        const reached = new Set([start]);
        for (const at of reached) for (const [from, to] of edges) if (from === at) reached.add(to);
        return reached;
      });
      const { regionOf, sizes, largest } = findRegions({
        islandOf: Int32Array.from(all),
        sizes: all.map(() => 1),
        connections: () => ({
          leadsTo: all.map((at) => edges.filter(([from]) => from === at).map(([, to]) => to)),
          comesFrom: all.map((at) => edges.filter(([, to]) => to === at).map(([from]) => from)),
        }),
      });
      for (const a of all) {
        expect(all.filter((b) => regionOf[b] === regionOf[a])).toEqual(
          all.filter((b) => reaches[a].has(b) && reaches[b].has(a)),
        );
      }
      expect(sizes[largest]).toBe(Math.max(...sizes));
    }),
    { seed: 1 },
  );
});

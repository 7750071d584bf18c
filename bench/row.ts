/** One line of the table. */
export interface Row {
  /** In the sense of its target: times faster, a multiple of the peer's time, or milliseconds. */
  ratio: number;
  /** The least and the greatest ratio over the rounds. */
  spread?: [number, number];
  hotfootMs: number;
  peerMs?: number;
  peer?: string;
  /** Further figures, a sentence each. */
  notes: string[];
}

/** By key, from a file whose one run gives several lines. */
export type Rows = Record<string, Row>;

/** What each benchmark's file exports as `measure`. Without a data folder it generates its maps. */
export type Benchmark = (dataFolder: string | undefined) => Promise<Row | Rows>;

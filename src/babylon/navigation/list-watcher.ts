/**
 * Follows one of Babylon's lists, which tell of no change. Items join them only at the end, so a list is as it was if
 * its length and its last item are.
 */
export class ListWatcher<Item> {
  private seen: readonly Item[] = [];

  /** What has come and gone since the last call, if anything has. An item that has moved to the end is in both. */
  changesIn(list: readonly Item[]): { came: Item[]; gone: Item[] } | undefined {
    const { seen } = this;
    if (list.length === seen.length && list[list.length - 1] === seen[seen.length - 1]) return undefined;
    const gone: Item[] = [];
    let kept = 0;
    for (const item of seen) {
      if (item === list[kept]) kept++;
      else gone.push(item);
    }
    this.seen = list.slice();
    return { came: list.slice(kept), gone };
  }
}

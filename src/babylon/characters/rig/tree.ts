/** A bone in a list in which each is followed by all its descendants. */
export interface Branch {
  readonly name: string;
  /** An earlier index, or -1. */
  readonly parent: number;
}

export type Tree = readonly Branch[];

export function childrenOf(tree: Tree, bone: number): number[] {
  return [...tree.keys()].filter((index) => tree[index].parent === bone);
}

/** The bone and its ancestors, the topmost first. */
export function pathTo(tree: Tree, bone: number): number[] {
  const path: number[] = [];
  for (let index = bone; index >= 0; index = tree[index].parent) path.unshift(index);
  return path;
}

export function isBelow(tree: Tree, bone: number, ancestor: number): boolean {
  return bone !== ancestor && pathTo(tree, bone).includes(ancestor);
}

/** The bones after `ancestor`, down to and with `bone`. */
export function pathBetween(tree: Tree, ancestor: number, bone: number): number[] {
  const path = pathTo(tree, bone);
  return path.slice(path.indexOf(ancestor) + 1);
}

/** The lowest bone that carries all of these, or -1. */
export function commonAncestor(tree: Tree, bones: readonly number[]): number {
  const [first, ...others] = bones.map((bone) => pathTo(tree, bone));
  return first.findLast((bone) => others.every((path) => path.includes(bone))) ?? -1;
}

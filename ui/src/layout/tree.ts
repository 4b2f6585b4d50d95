import { adjacency, item, type Problem } from "./model";

export interface Branch {
  index: number;
  depth: number;
  children: Branch[];
}

/** A breadth-first tree from the root. Parts that it cannot reach hang beyond its last level. */
export function spanningTree(problem: Problem): Branch {
  const neighbours = adjacency(problem);
  const seen = new Set<number>();
  let deepest = 0;
  const grow = (index: number, depth: number): Branch => {
    const top: Branch = { index, depth, children: [] };
    seen.add(index);
    const queue = [top];
    for (const branch of queue) {
      deepest = Math.max(deepest, branch.depth);
      for (const next of item(neighbours, branch.index)) {
        if (seen.has(next)) continue;
        seen.add(next);
        const child = { index: next, depth: branch.depth + 1, children: [] };
        branch.children.push(child);
        queue.push(child);
      }
    }
    return top;
  };
  const root = grow(problem.root, 0);
  const beyond = deepest + 1;
  problem.bodies.forEach((_, index) => {
    if (!seen.has(index)) root.children.push(grow(index, beyond));
  });
  return root;
}

/** The branches of each depth, with children in their parents' order. */
export function levels(root: Branch): Branch[][] {
  const found: Branch[][] = [];
  const visit = (branch: Branch): void => {
    found[branch.depth] ??= [];
    found[branch.depth]?.push(branch);
    branch.children.forEach(visit);
  };
  visit(root);
  return found;
}

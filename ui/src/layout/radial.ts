import { sum } from "d3-array";
import { item, type Problem } from "./model";
import { type Branch, levels, spanningTree } from "./tree";

/** Rings of equal distance from the root. Each branch has a wedge as wide as it needs. */
export function radial(problem: Problem): void {
  const root = spanningTree(problem);
  const { width, height } = problem.frame;
  const rings = levels(root);
  const stretch = Math.min(1.6, Math.max(1, width / height));
  const step = Math.max(80, (height / 2 - 45) / Math.max(1, rings.length - 1));
  const radii = [0];
  for (const ring of rings.slice(1)) {
    radii.push(Math.max((radii.at(-1) ?? 0) + step, (ring.length * 9) / stretch));
  }
  const need = (branch: Branch): number => Math.max(1, 0.7 * sum(branch.children, need));
  const place = (branch: Branch, from: number, wedge: number): void => {
    const body = item(problem.bodies, branch.index);
    if (!body.fixed) {
      body.x = item(radii, branch.depth) * Math.cos(from + wedge / 2) * stretch;
      body.y = item(radii, branch.depth) * Math.sin(from + wedge / 2);
    }
    const unit = wedge / sum(branch.children, need);
    let angle = from;
    for (const child of branch.children) {
      place(child, angle, unit * need(child));
      angle += unit * need(child);
    }
  };
  place(root, -Math.PI / 2, 2 * Math.PI);
}

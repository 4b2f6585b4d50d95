import { group } from "d3-array";
import { polygonHull } from "d3-polygon";
import { communityClass } from "../scene/colours";
import type { Mark } from "../scene/scene";

/** A wash of colour under each community. */
export function Hulls({ marks }: { marks: Mark[] }) {
  return (
    <g>
      {[...group(marks, ({ node }) => node.community)].map(([index, members]) => {
        if (index === undefined || index < 0 || members.length < 2) return null;
        const points = members.map(({ x, y }): [number, number] => [x, y]);
        const corners = polygonHull(points) ?? points;
        return (
          <path key={index} class={`hull ${communityClass(index)}`} d={`M${corners.join("L")}Z`} />
        );
      })}
    </g>
  );
}

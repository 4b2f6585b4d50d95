import { extent } from "d3-array";
import { brushX, type D3BrushEvent } from "d3-brush";
import type { ScaleTime } from "d3-scale";
import { select } from "d3-selection";
import { useLayoutEffect, useRef } from "preact/hooks";
import { setFilter } from "../state/actions";
import { view } from "../state/navigation";
import { period } from "../words/dates";

const year = 365 * 864e5;

/** Dragging sets the date filter, and the date filter moves the brush. */
export function Brush({ x, height }: { x: ScaleTime<number, number>; height: number }) {
  const element = useRef<SVGGElement>(null);
  const { from, to } = view.value.filter;
  const [left = 0, right = 0] = extent(x.range());
  const [first = 0, last = 0] = extent(x.domain(), Number);
  useLayoutEffect(() => {
    if (!element.current) return;
    // Over years, a brush takes whole months.
    const letters = last - first > 3 * year ? "YYYY-MM".length : "YYYY-MM-DD".length;
    const date = (pixel: number): string => x.invert(pixel).toISOString().slice(0, letters);
    const brush = brushX()
      .extent([
        [left, 0],
        [right, height],
      ])
      .on("end", ({ selection, sourceEvent }: D3BrushEvent<unknown>) => {
        const [start, end] = (selection ?? []) as number[];
        if (!sourceEvent) return;
        if (start !== undefined && end !== undefined) {
          setFilter({ from: start > left ? date(start) : "", to: end < right ? date(end) : "" });
        } else if (from || to) setFilter({ from: "", to: "" });
      });
    const span: [number, number] = [
      from ? x(period(from)[0]) : left,
      to ? x(period(to)[1]) : right,
    ];
    select(element.current)
      .call(brush)
      .call(brush.move, from || to ? span : null);
  }, [from, to, left, right, first, last]);
  return <g class="brush" ref={element} />;
}

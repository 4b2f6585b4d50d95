import { graph } from "../state/graph";
import { change, view } from "../state/navigation";
import { viewTitle } from "../state/title";
import { largestView, mostLines } from "../state/url";
import type { View } from "../state/view";
import { count, figure } from "../words/numbers";

const steps = [40, 100, 500, largestView];

/** Says what the graph shows, and what it leaves out. */
export function Headline() {
  const { overview, hidden, saved, background } = view.value;
  const { nodes = [], lines = [], total = 0, linesLeftOut = 0 } = graph.value ?? {};
  const all = Math.max(nodes.length, total);
  const next = steps.find((step) => step > overview);
  // A picture that does not fill its budget has run out of deeds.
  const wider =
    !background && nodes.length + hidden.length < 0.9 * overview
      ? { background: true }
      : !!next && { overview: next };
  const offers: [string, Partial<View> | false][] = [
    ["Show more", overview > 0 && nodes.length + hidden.length < all && wider],
    ["Draw every line", linesLeftOut > 0 && { lines: mostLines }],
    [`Unhide ${figure(hidden.length)}`, hidden.length > 0 && { hidden: [] }],
  ];
  return (
    <div class="headline">
      <h2 title={viewTitle()}>{viewTitle()}</h2>
      <p>
        {saved && <b>{saved}</b>}
        <span>
          {figure(nodes.length)} of {count(all, "entity")},{" "}
          {linesLeftOut > 0 && `${figure(lines.length)} of `}
          {count(lines.length + linesLeftOut, "line")}
        </span>
        {offers.map(
          ([label, patch]) =>
            patch && (
              <button key={label} type="button" class="text" onClick={() => change(label, patch)}>
                {label}
              </button>
            ),
        )}
      </p>
    </div>
  );
}

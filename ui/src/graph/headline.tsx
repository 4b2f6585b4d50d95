import { graph } from "../state/graph";
import { change, view } from "../state/navigation";
import { status } from "../state/store";
import { viewTitle } from "../state/title";
import { largestView } from "../state/url";
import { count, figure } from "../words/numbers";

const steps = [40, 100, 500, largestView];

/** Says what the graph shows, and what it leaves out. */
export function Headline() {
  const { overview, hidden } = view.value;
  const shown = graph.value?.entities.length ?? 0;
  const total = Math.max(shown, status.value?.entities ?? 0);
  const next = steps.find((step) => step > overview);
  const more = overview > 0 && shown < total && shown + hidden.length >= overview * 0.8 && next;
  return (
    <div class="headline">
      <h2>{viewTitle()}</h2>
      <p>
        <span>
          {figure(shown)} of {count(total, "entity")},{" "}
          {count(graph.value?.links.length ?? 0, "link")}
        </span>
        {more && (
          <button
            type="button"
            class="text"
            onClick={() => change("Show more", { overview: more })}
          >
            Show more
          </button>
        )}
        {hidden.length > 0 && (
          <button type="button" class="text" onClick={() => change("Unhide", { hidden: [] })}>
            Unhide {figure(hidden.length)}
          </button>
        )}
      </p>
    </div>
  );
}

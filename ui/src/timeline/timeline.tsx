import { noLinks } from "../api/filter";
import { idsOf } from "../api/lookup";
import { api } from "../api/routes";
import { Icon } from "../parts/icon";
import { To } from "../parts/links";
import { Loaded } from "../parts/loaded";
import { useLoad } from "../parts/use-load";
import { setFilter } from "../state/actions";
import { go, view } from "../state/navigation";
import { spellDate } from "../words/dates";
import { count, figure } from "../words/numbers";
import { Chart } from "./chart";
import { momentsOf } from "./moments";

/** In a wide overview, the timeline follows only this many of the foremost entities. */
const mostFollowed = 500;
const mostDrawn = 2000;

export function Timeline() {
  const { timeline: open, filter } = view.value;
  const { from, to } = filter;
  return (
    <section class="timeline" aria-label="Timeline">
      <div class="row">
        <button
          type="button"
          class="flat fold"
          aria-expanded={open}
          onClick={() => go({ timeline: !open })}
        >
          Timeline <Icon name={open ? "down" : "up"} />
        </button>
        <p class="quiet grow">
          {from || to ? (
            <>
              {spellDate(from) || "The start"} to {spellDate(to) || "the end"}{" "}
              <button type="button" class="text" onClick={() => setFilter({ from: "", to: "" })}>
                Show all dates
              </button>
            </>
          ) : (
            open && "Events and dated claims. Drag across them to filter the graph."
          )}
        </p>
        <To to={{ page: "events", section: "timeline" }} class="minor">
          As a table
        </To>
      </div>
      {open && <Moments />}
    </section>
  );
}

/** It loads without the date filter, so that brushing does not change what is under the brush. */
function Moments() {
  const { overview, added, filter, parts, background } = view.value;
  const { from: _from, to: _to, ...undated } = filter;
  const timeline = useLoad(async () => {
    const limit = Math.min(overview, mostFollowed);
    const start =
      limit > 0 ? (await api.picture(undated, { limit, parts, background })).entities : [];
    const entities = [...new Set([...idsOf(start), ...added])];
    return entities.length > 0
      ? api.timeline({ filter: undated, entities, limit: mostDrawn })
      : noLinks;
  }, [overview, added, undated, parts, background]);
  return (
    <div class="timeline-body">
      <Loaded load={timeline}>
        {(found) => {
          const moments = momentsOf(found);
          if (moments.length === 0)
            return <p class="empty">Nothing in this view has a date of its own.</p>;
          return (
            <>
              <Chart moments={moments} />
              {found.next && (
                <small>
                  The strongest {figure(found.links.length)} of {count(found.total, "dated link")}
                </small>
              )}
            </>
          );
        }}
      </Loaded>
    </div>
  );
}

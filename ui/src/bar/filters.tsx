import { isFiltered } from "../api/filter";
import { vocabulary } from "../api/server";
import type { Status } from "../api/types";
import { ListFilter } from "../lists/filter";
import { Check } from "../parts/fields";
import { StrokeGlyph, TypeGlyph } from "../parts/glyphs";
import { Icon } from "../parts/icon";
import { Menu } from "../parts/menu";
import { setFilter, showArticles, toggled } from "../state/actions";
import { graph } from "../state/graph";
import { change, view } from "../state/navigation";
import { notify } from "../state/notice";
import { status } from "../state/store";
import { capital } from "../words/links";
import { figure } from "../words/numbers";
import { ActFilter } from "./act-filter";
import { DateFilter, OutletFilter, SourceFilter, StrengthFilter } from "./filter-menus";

export function Filters() {
  const { filter } = view.value;
  return (
    <section class="filters" aria-label="Filters">
      <StatusFilter />
      <Menu label={counted("Type", filter.types)} active={!!filter.types}>
        {vocabulary.types.map((type) => (
          <Check
            key={type}
            checked={filter.types?.includes(type) ?? true}
            onChange={() => setFilter({ types: switched(vocabulary.types, filter.types, type) })}
          >
            <TypeGlyph type={type} />
            {type}
          </Check>
        ))}
      </Menu>
      <Menu label={counted("Predicate", filter.predicates)} active={!!filter.predicates}>
        <PredicateFilter />
      </Menu>
      <Menu
        label={counted("Act", filter.acts)}
        active={!!(filter.acts || filter.leastAmount || filter.mostAmount || filter.currency)}
      >
        <ActFilter />
      </Menu>
      <Menu label={counted("Source", filter.sources)} active={!!filter.sources}>
        <SourceFilter />
      </Menu>
      <Menu label={counted("Outlet", filter.outlets)} active={!!filter.outlets}>
        <OutletFilter />
      </Menu>
      <Menu label="Date" active={!!(filter.from || filter.to)} end>
        <DateFilter />
      </Menu>
      <Menu
        label="Strength"
        active={!!(filter.confidence || filter.origins || filter.confirmed)}
        end
      >
        <StrengthFilter />
      </Menu>
      <ListFilter />
      {(filter.story || filter.documents || filter.text) && (
        <button
          type="button"
          class="active chip"
          title="Go back to all articles"
          onClick={() => showArticles({}, { page: view.peek().page, section: view.peek().section })}
        >
          <span>Only: {graph.value?.articles || "some articles"}</span>
          <Icon name="close" />
        </button>
      )}
      {isFiltered(filter) && (
        <button
          type="button"
          class="text"
          onClick={() => change("Clear the filters", { filter: {} })}
        >
          Clear
        </button>
      )}
    </section>
  );
}

function counted(label: string, chosen: unknown[] | undefined): string {
  return chosen ? `${label} (${chosen.length})` : label;
}

/** Switches one value of a list in which "none chosen" means "all". The last stays on. */
function switched<T>(all: T[], chosen: T[] | undefined, value: T): T[] | undefined {
  const next = toggled(chosen ?? all, value);
  if (next.length === 0) notify("One must stay on, or there would be nothing to show.");
  if (next.length === 0) return chosen;
  return next.length === all.length ? undefined : next;
}

/** The switches for stance are also the key to the graph's lines. */
function StatusFilter() {
  const { statuses } = view.value.filter;
  const all: Status[] = [...vocabulary.stances, "contested"];
  return (
    <fieldset class="stances" aria-label="Stance">
      {all.map((name) => (
        <button
          key={name}
          type="button"
          class="flat"
          aria-pressed={statuses?.includes(name) ?? true}
          title={`Show or hide ${name} links`}
          onClick={() => setFilter({ statuses: switched(all, statuses, name) })}
        >
          <StrokeGlyph
            stroke={name === "contested" ? "reported" : name}
            contested={name === "contested"}
          />
          {capital(name)}
        </button>
      ))}
    </fieldset>
  );
}

function PredicateFilter() {
  const chosen = view.value.filter.predicates ?? [];
  const counts = status.value?.predicates ?? {};
  return (
    <fieldset class="columns">
      <legend>Show only links that say</legend>
      {vocabulary.families
        .flatMap((family) => vocabulary.predicates.filter((p) => p.family === family))
        .map(({ name, phrase, family }) => (
          <Check
            key={name}
            checked={chosen.includes(name)}
            onChange={() => setFilter({ predicates: toggled(chosen, name) })}
          >
            <StrokeGlyph stroke="stated" family={family} />
            <span class="grow">{phrase}</span>
            <small>{figure(counts[name] ?? 0)}</small>
          </Check>
        ))}
    </fieldset>
  );
}

import { Lookup } from "../api/lookup";
import { api } from "../api/routes";
import type { Appearance } from "../api/types";
import { ArticleName } from "../parts/links";
import { Loaded } from "../parts/loaded";
import { usePages } from "../parts/use-load";
import { view } from "../state/navigation";
import { spellDate } from "../words/dates";
import { titleOf } from "../words/links";

const kinds: Record<Appearance["kind"], string> = {
  first: "First reported",
  independent: "Reported independently",
  repeat: "Repeated",
  denial: "Denied",
};

/** Where a claim first appeared, who repeated it and when, and when it was denied. */
export function Spread({ id }: { id: string }) {
  const { filter } = view.value;
  const spread = usePages(
    (cursor) => api.spread(id, filter, { cursor }),
    [id, filter],
    `spread ${id}`,
  );
  return (
    <Loaded load={spread}>
      {(pages) => (
        <ol class="case-steps spread" aria-label="How it spread">
          {pages
            .flatMap(({ items }) => items)
            .map((appearance, i) => (
              <Appeared key={i} appearance={appearance} lookup={new Lookup(...pages)} />
            ))}
        </ol>
      )}
    </Loaded>
  );
}

function Appeared({ appearance, lookup }: { appearance: Appearance; lookup: Lookup }) {
  const { kind, date, repeats, credit, sources, claims } = appearance;
  const [document, repeated] = [
    lookup.document(appearance.document),
    lookup.document(repeats ?? ""),
  ];
  const facts = [
    document?.outlet,
    sources.length > 0 && `quoting ${sources.map((id) => lookup.name(id)).join(", ")}`,
    credit ? `credits ${credit}` : repeated && `after ${repeated.outlet || titleOf(repeated)}`,
  ];
  return (
    <li class={kind === "denial" ? "answer" : ""}>
      <b>{kinds[kind]}</b> <small>{spellDate(date) || "undated"}</small>
      <p>
        {document && <ArticleName document={document} span={lookup.claim(claims[0])} />}{" "}
        <small>{facts.filter(Boolean).join(" · ")}</small>
      </p>
    </li>
  );
}

import { useEffect } from "preact/hooks";
import { idsOf, Lookup } from "../api/lookup";
import { api } from "../api/routes";
import type { Answer, Path } from "../api/types";
import { Check, SelectField } from "../parts/fields";
import { EntityName } from "../parts/links";
import { Loaded } from "../parts/loaded";
import { useLoad } from "../parts/use-load";
import { absent, showOnly } from "../state/actions";
import { shownPath } from "../state/graph";
import { amend, go, view } from "../state/navigation";
import type { Subject } from "../state/view";
import { pathSteps } from "../state/view";
import { count } from "../words/numbers";
import { QuotedLink } from "./quoted-link";

type PathSubject = Extract<Subject, { kind: "path" }>;

const depths = Array.from({ length: pathSteps.most }, (_, i) => i + 1);

export function PathPanel(subject: PathSubject) {
  const { from, to, hubs, denied, depth } = subject;
  const { filter } = view.value;
  const ends = useLoad(async () => {
    const [start, end] = await Promise.all([api.entity(from), api.entity(to)]);
    return `${start.entity.name} to ${end.entity.name}`;
  }, [from, to]);
  const query = { from, to, hubs, denied, depth };
  const found = useLoad(() => api.paths(query, filter), [query, filter]);
  const allow = (patch: Partial<PathSubject>) =>
    go({ subject: { ...subject, ...patch, choice: 0 } });
  return (
    <>
      <header>
        <p class="kicker">Paths</p>
        <h2>{ends.data ?? "…"}</h2>
        <div class="actions">
          <Check checked={hubs} onChange={() => allow({ hubs: !hubs })}>
            Through countries and outlets
          </Check>
          <Check checked={denied} onChange={() => allow({ denied: !denied })}>
            Across denied links
          </Check>
          <SelectField
            label="At most"
            value={String(depth)}
            onInput={(steps) => allow({ depth: Number(steps) })}
            choices={depths.map((steps) => [String(steps), count(steps, "step")])}
          />
        </div>
      </header>
      <Loaded load={found}>{(answer) => <Paths {...answer} subject={subject} />}</Loaded>
    </>
  );
}

function Paths({ paths, complete, deeper, subject }: Answer<"paths"> & { subject: PathSubject }) {
  const path = paths[subject.choice] ?? paths[0];
  useEffect(() => {
    shownPath.value = path;
    const missing = absent(idsOf(path?.entities ?? []));
    const { added, hidden } = view.peek();
    if (missing.length > 0) {
      amend({
        added: [...added, ...missing],
        hidden: hidden.filter((id) => !missing.includes(id)),
      });
    }
    return () => {
      shownPath.value = undefined;
    };
  }, [path]);
  if (!path) {
    return (
      <p class="empty">
        No path of up to {count(subject.depth, "step")} was found
        {!complete && " among the strongest links"}.{" "}
        {deeper && subject.depth < pathSteps.most ? (
          <button
            type="button"
            onClick={() => go({ subject: { ...subject, depth: pathSteps.most } })}
          >
            Try up to {pathSteps.most} steps
          </button>
        ) : (
          "Allow more kinds of link above, or loosen the filters."
        )}
      </p>
    );
  }
  const lookup = new Lookup(path);
  const isolate = (): void => {
    const ids = [...new Set(paths.flatMap(({ entities }) => idsOf(entities)))];
    showOnly("Show only the paths", ids, { layout: "layered", root: ids[0] });
  };
  return (
    <>
      <h3 class="rule">
        {paths.length > 1 ? `${paths.length} paths, the best first` : "One path"}
        <button type="button" class="text" onClick={isolate}>
          Show only these
        </button>
      </h3>
      <div role="radiogroup" aria-label="Paths">
        {paths.map((other, i) => (
          <Check
            key={i}
            radio="path"
            checked={other === path}
            onChange={() => go({ subject: { ...subject, choice: i } })}
          >
            <span class="grow">{route(other)}</span>
            <small>{count(other.links.length, "step")}</small>
          </Check>
        ))}
      </div>
      <ol class="steps" aria-label="Steps">
        {path.entities.map((entity, i) => {
          const link = path.links[i];
          return (
            <li key={entity.id}>
              <EntityName entity={entity} />
              {link && (
                <div class="step">
                  <QuotedLink link={link} lookup={lookup} />
                </div>
              )}
            </li>
          );
        })}
      </ol>
    </>
  );
}

function route({ entities }: Path): string {
  const via = entities.slice(1, -1).map(({ name }) => name);
  return via.length > 0 ? `Through ${via.join(", then ")}` : "Direct";
}

import { Lookup } from "../api/lookup";
import { api } from "../api/routes";
import { info } from "../api/server";
import type { Filter, Link, Subgraph } from "../api/types";
import { StatusBadge } from "../parts/glyphs";
import { EntityName, evidenceOf, LinkName, Statement } from "../parts/links";
import { Loaded } from "../parts/loaded";
import { useLoad } from "../parts/use-load";
import { decide, takeBack } from "../state/decide";
import { amend, view } from "../state/navigation";
import { sentence, support } from "../words/links";
import { count } from "../words/numbers";
import { NoteButton, Notes } from "./notes";
import { Sides } from "./sides";

/** All that the articles say between two entities, starting from one link. */
export function EvidencePanel({ a, b, link: chosen }: { a: string; b: string; link: string }) {
  const { filter } = view.value;
  const evidence = useLoad(() => load(a, b, chosen, filter), [a, b, filter]);
  const place = (link: Link): number =>
    link.id === chosen ? 0 : link.status === "contested" ? 1 : 2;
  return (
    <Loaded load={evidence}>
      {([found, ...rejected]) => {
        const lookup = new Lookup(found, ...rejected);
        const links = lookup.links.toSorted((x, y) => place(x) - place(y));
        return (
          <>
            <header>
              <h2 class="kicker">Evidence</h2>
              <p class="ends">
                <EntityName entity={lookup.entity(a) ?? found.entities[0]} />
                <EntityName entity={lookup.entity(b) ?? found.entities[1]} />
              </p>
              {links.length > 1 && (
                <ul class="link-list compact" aria-label="Other links between them">
                  {links.slice(1).map((link) => (
                    <li key={link.id}>
                      <LinkName link={link} lookup={lookup} />
                      <StatusBadge link={link} />
                    </li>
                  ))}
                </ul>
              )}
            </header>
            {links.length === 0 && <p class="empty">No link between them passes the filters.</p>}
            {links.map((link) => (
              <LinkEvidence key={link.id} link={link} lookup={lookup} />
            ))}
          </>
        );
      }}
    </Loaded>
  );
}

/** A rejected link is out of the graph, so it is asked for by its id. */
async function load(
  a: string,
  b: string,
  chosen: string,
  filter: Filter,
): Promise<[Subgraph, ...Subgraph[]]> {
  const pair = await api.evidence(a, b, filter);
  if (!chosen || pair.links.some(({ id }) => id === chosen)) return [pair];
  const gone = await api.link(chosen).catch(() => undefined);
  return gone?.links[0]?.status === "" ? [pair, gone] : [pair];
}

/** The link stays in the panel, with the means to restore it. */
async function reject(link: Link): Promise<void> {
  if (await decide({ kind: "reject", link: link.id })) amend(evidenceOf(link));
}

function LinkEvidence({ link, lookup }: { link: Link; lookup: Lookup }) {
  return (
    <section class="link-evidence" aria-label={sentence(link, lookup)}>
      <p class="row">
        <StatusBadge link={link} />

        {!info.readOnly && <Verdicts link={link} />}
      </p>
      <h3>
        <Statement link={link} lookup={lookup} />
      </h3>
      <p class="support">
        {link.post && `As ${link.post}. `}
        {support(link)}
        {link.status && (link.confirmed ? " Confirmed by the analyst." : " Machine-read.")}
        {link.omitted ? ` The filters leave out ${count(link.omitted, "claim")}.` : ""}
      </p>
      <Notes on={{ link: link.id }} />
      <Sides link={link} lookup={lookup} />
    </section>
  );
}

function Verdicts({ link }: { link: Link }) {
  const rejection = link.claims?.findLast(({ review }) => review === "rejected")?.decision;
  if (!link.status && rejection) {
    return (
      <button type="button" onClick={() => takeBack(rejection)}>
        Restore
      </button>
    );
  }
  return (
    <span class="row tight">
      {!link.confirmed && (
        <button type="button" onClick={() => decide({ kind: "confirm", link: link.id })}>
          Confirm
        </button>
      )}
      <button type="button" onClick={() => reject(link)}>
        Reject
      </button>
      <NoteButton on={{ link: link.id }} />
    </span>
  );
}

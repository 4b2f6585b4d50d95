import { Lookup } from "../api/lookup";
import { api } from "../api/routes";
import { info } from "../api/server";
import type { Filter, Link, Subgraph } from "../api/types";
import { Fold } from "../parts/fold";
import { StatusBadge } from "../parts/glyphs";
import { EntityName, evidenceOf, LinkName, Statement } from "../parts/links";
import { Loaded, orFiltered } from "../parts/loaded";
import { useLoad } from "../parts/use-load";
import { pairKey } from "../scene/scene";
import { decide, takeBack } from "../state/decide";
import { graph } from "../state/graph";
import { amend, view } from "../state/navigation";
import { checking, sentence, support } from "../words/links";
import { count } from "../words/numbers";
import { NoteButton, Notes } from "./notes";
import { Quote } from "./quote";
import { Sides } from "./sides";
import { Spread } from "./spread";

/** All that the articles say between two entities, starting from one link. */
export function EvidencePanel({ a, b, link: chosen }: { a: string; b: string; link: string }) {
  const { filter } = view.value;
  const drawn = graph.value;
  const line = drawn?.lines.find(
    ({ subject, object }) => pairKey(subject, object) === pairKey(a, b),
  );
  const ofParts = (line?.links ?? []).filter((id) => {
    const link = drawn?.lookup.link(id);
    return link && pairKey(link.subject, link.object) !== pairKey(a, b);
  });
  const evidence = useLoad(
    async () =>
      [
        ...(await load(a, b, chosen, filter)),
        ...(await Promise.all(ofParts.map((id) => api.link(id, filter)))),
      ] as const,
    [a, b, ofParts, filter],
  );
  const place = (link: Link): number =>
    link.id === (chosen || line?.links[0]) ? 0 : link.status === "contested" ? 1 : 2;
  return (
    <Loaded load={evidence}>
      {([found, ...others]) => {
        const lookup = new Lookup(found, ...others);
        const links = lookup.links.toSorted((x, y) => place(x) - place(y));
        return (
          <>
            <header>
              <h2 class="kicker">Evidence</h2>
              <p class="ends">
                <EntityName entity={lookup.entity(a) ?? found.entities[0]} />
                <EntityName entity={lookup.entity(b) ?? found.entities[1]} />
              </p>
              {ofParts.length > 0 && (
                <p class="note">
                  A body stands for its parts here. What is said only of a part is listed under the
                  part’s own name.
                </p>
              )}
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
            {links.length === 0 && (
              <p class="empty">
                {orFiltered("No article claims a link between them.", "link between them")}
              </p>
            )}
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
  // A link's id is retired with that of either end.
  const retired = [a, b].some((end) => !pair.entities.some(({ id }) => id === end));
  if (!chosen || retired || pair.links.some(({ id }) => id === chosen)) return [pair];
  const gone = await api.link(chosen, {}).catch(() => undefined);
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
        {link.status && ` ${checking(link)}`}
        {link.omitted ? ` The filters leave out ${count(link.omitted, "claim")}.` : ""}
      </p>
      {link.answers && <Answers link={link} />}
      <Notes on={{ link: link.id }} />
      <Sides link={link} lookup={lookup} />
      {new Set(link.claims?.map(({ document }) => document)).size > 1 && link.status && (
        <Fold id={`spread ${link.id}`} summary="How it spread">
          <Spread id={link.id} />
        </Fold>
      )}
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
      {(!link.confirmed || link.partlyConfirmed) && (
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

/** The quotes in which a party answers a charge, or is cleared. No filter hides them. */
function Answers({ link: { id, answers = [] } }: { link: Link }) {
  const others = answers.filter(({ link }) => link !== id);
  const ids = [...new Set(others.map(({ link }) => link))];
  const found = useLoad(() => Promise.all(ids.map((link) => api.link(link, {}))), [ids]);
  return (
    <Loaded load={found}>
      {(parts) => {
        const lookup = new Lookup(...parts);
        return others
          .flatMap(({ claim }) => lookup.claim(claim) ?? [])
          .map((claim) => (
            <div key={claim.id} class="answer-quote">
              <Quote claim={claim} lookup={lookup} />
            </div>
          ));
      }}
    </Loaded>
  );
}

import { idsOf, Lookup } from "../api/lookup";
import { api } from "../api/routes";
import { info } from "../api/server";
import type { Decision, Entity, Link, Suggestion } from "../api/types";
import { item } from "../layout/model";
import { Sides } from "../panel/sides";
import { chooseFiles } from "../parts/fields";
import { StatusBadge } from "../parts/glyphs";
import { EntityName, LinkName, Statement } from "../parts/links";
import { Loaded, orFiltered } from "../parts/loaded";
import { type Column, Table } from "../parts/table";
import { useLoad, usePages } from "../parts/use-load";
import { record, takeBack } from "../state/decide";
import { view } from "../state/navigation";
import { status } from "../state/store";
import { spellTime } from "../words/dates";
import { capital, kindOf } from "../words/links";
import { count, figure } from "../words/numbers";
import { Frame, type Section } from "./frame";
import { LinkTable } from "./link-table";
import { type Question, Queue } from "./queue";

const sections: Section[] = [
  {
    name: "",
    title: "Possible duplicates",
    standfirst: "Names that may be one thing. Hearsay keeps them apart until you say so.",
    Body: Duplicates,
  },
  {
    name: "links",
    title: "Unchecked links",
    standfirst: "Links that nobody has confirmed, the most harmful first. Do the quotes say this?",
    Body: Unchecked,
  },
  {
    name: "rejected",
    title: "Rejected",
    standfirst:
      "Links with quotes that you rejected. They stay rejected when the articles are read again.",
    Body: Rejected,
  },
  {
    name: "lapsed",
    title: "Lapsed",
    standfirst:
      "Decisions that no longer apply, because their sentence or name has left the articles.",
    Body: () => <Log lapsed />,
  },
  {
    name: "log",
    title: "Log",
    standfirst: "Every decision, the latest first. Any of them can be undone.",
    Body: () => <Log />,
  },
];

export function ReviewPage() {
  const lapsed = status.value?.lapsed ?? 0;
  const titled = sections.map((section) =>
    section.name === "lapsed" && lapsed > 0
      ? { ...section, title: `Lapsed (${figure(lapsed)})` }
      : section,
  );
  return <Frame title="Review" sections={titled} />;
}

function Duplicates() {
  const suggestions = usePages((cursor) => api.suggestions({ cursor, limit: 200 }), []);
  const question = ({ entities, reason }: Suggestion): Question => {
    const [survivor, other] = [item(entities, 0), item(entities, 1)];
    return {
      key: idsOf(entities).join(),
      yes: { kind: "merge", entities: idsOf(entities) },
      no: { kind: "not-same", entities: idsOf(entities) },
      content: (
        <>
          <h3>
            Is <b>{other.name}</b> the same as <b>{survivor.name}</b>?
          </h3>
          <p class="support">
            {capital(reason)}
            {other.type !== survivor.type && (
              <span class="alert"> They are of different types.</span>
            )}
          </p>
          <div class="two">
            <Profile entity={other} />
            <Profile entity={survivor} />
          </div>
        </>
      ),
    };
  };
  return (
    <Loaded load={{ ...suggestions, more: undefined }}>
      {(pages) => (
        <Queue
          questions={pages.flatMap((page) => page.items).map(question)}
          list={suggestions}
          yes="Merge"
          no="Not the same"
          empty="No possible duplicate is waiting."
        />
      )}
    </Loaded>
  );
}

function Profile({ entity }: { entity: Entity }) {
  const { data } = useLoad(() => api.neighbours(entity.id, {}, { limit: 6 }), [entity.id]);
  return (
    <div>
      <h4 class="rule">
        <EntityName entity={entity} />
      </h4>
      <p class="quiet">
        {[
          entity.caption ?? kindOf(entity),
          count(entity.documents, "article"),
          ...entity.aliases.slice(0, 4),
        ].join(" · ")}
      </p>
      <ul class="link-list">
        {data?.links.map((link) => (
          <li key={link.id}>
            <LinkName link={link} lookup={new Lookup(data)} />
            <StatusBadge link={link} />
          </li>
        ))}
      </ul>
    </div>
  );
}

function Unchecked() {
  const { filter } = view.value;
  const links = usePages(
    (cursor) => api.unchecked(filter, { cursor, evidence: true, limit: 20 }),
    [filter],
  );
  const question = (link: Link, lookup: Lookup): Question => ({
    key: link.id,
    yes: { kind: "confirm", link: link.id },
    no: { kind: "reject", link: link.id },
    content: (
      <>
        <StatusBadge link={link} />
        <h3>
          <Statement link={link} lookup={lookup} />
        </h3>
        <Sides link={link} lookup={lookup} />
      </>
    ),
  });
  return (
    <Loaded load={{ ...links, more: undefined }}>
      {(pages) => {
        const lookup = new Lookup(...pages);
        const questions = lookup.links.map((link) => question(link, lookup));
        return (
          <Queue
            questions={questions}
            list={links}
            yes="Confirm"
            no="Reject"
            empty={orFiltered("Every link has been checked.", "unchecked link")}
          />
        );
      }}
    </Loaded>
  );
}

function Rejected() {
  return (
    <LinkTable
      caption="Rejected links"
      empty={orFiltered("You have rejected nothing.", "rejected link")}
      load={(filter, cursor) => api.rejected(filter, { cursor, limit: 200 })}
      columns={({ status, link }) => [status, link]}
    />
  );
}

const logColumns: Column<Decision>[] = [
  {
    title: "When",
    class: "narrow",
    value: ({ id }) => id,
    cell: ({ time, author }) => (
      <>
        {spellTime(time)}
        {author && <p class="quiet">{author}</p>}
      </>
    ),
  },
  {
    title: "Decision",
    value: ({ summary }) => summary,
    cell: ({ summary, undone, lapsed }) => (
      <>
        {undone ? <s>{summary}</s> : summary}
        {lapsed && <p class="alert">Lapsed: {lapsed}</p>}
      </>
    ),
  },
  { title: "Reason", value: ({ reason }) => reason ?? "" },
  {
    title: "Undo",
    class: "narrow",
    cell: ({ id, undone, summary }) =>
      undone ? (
        <span class="quiet">Undone</span>
      ) : (
        <button
          type="button"
          class="text"
          aria-label={`Undo: ${summary}`}
          disabled={info.readOnly}
          onClick={() => takeBack(id)}
        >
          Undo
        </button>
      ),
  },
];

function Log({ lapsed = false }) {
  const log = usePages((cursor) => api.decisions({ cursor, lapsed, limit: 200 }), []);
  const importAliases = () =>
    chooseFiles({}, ([file]) => file && record(() => api.importAliases(file)));
  return (
    <>
      {!info.readOnly && !lapsed && (
        <div class="toolbar">
          <button type="button" onClick={importAliases}>
            Import an alias file…
          </button>
        </div>
      )}
      <Loaded load={log}>
        {(pages) => (
          <Table
            caption="Decisions"
            rows={pages.flatMap((page) => page.items)}
            columns={logColumns}
            empty={lapsed ? "Every decision still applies." : "Nothing has been decided yet."}
          />
        )}
      </Loaded>
    </>
  );
}

import { listApi, type Match } from "../api/lists";
import { Lookup } from "../api/lookup";
import { api } from "../api/routes";
import { info } from "../api/server";
import type { Entity } from "../api/types";
import { type Question, Queue } from "../pages/queue";
import { Attributes } from "../panel/listings";
import { StatusBadge } from "../parts/glyphs";
import { ArticleName, articleAt, EntityName, LinkName, To } from "../parts/links";
import { Loaded } from "../parts/loaded";
import { type Column, Table } from "../parts/table";
import { useLoad, usePages } from "../parts/use-load";
import { entities } from "../state/actions";
import { capital, kindOf } from "../words/links";
import { count } from "../words/numbers";
import { askForList } from "./import";

export function ImportButton() {
  if (info.readOnly) return null;
  return (
    <div class="toolbar">
      <button type="button" onClick={askForList}>
        Import a list…
      </button>
    </div>
  );
}

export function PossibleMatches() {
  const matches = usePages((cursor) => listApi.matches({ cursor, limit: 50 }), []);
  const unlisted = useLoad(listApi.lists, []).data?.total === 0;
  return (
    <>
      <Loaded load={{ ...matches, more: undefined }}>
        {(pages) => (
          <Queue
            questions={pages.flatMap(({ items }) => items).map(question)}
            list={matches}
            yes="The same"
            no="Not the same"
            empty={
              unlisted
                ? "There is no list yet. Drop a table or a sanctions file on this page."
                : "No possible match is waiting."
            }
          />
        )}
      </Loaded>
      {unlisted && <ImportButton />}
    </>
  );
}

function question({ entity, record, listing, score, reason }: Match): Question {
  const pair = [entity.id, record.entity];
  return {
    key: pair.join(),
    yes: { kind: "merge", entities: pair },
    no: { kind: "not-same", entities: pair },
    content: (
      <>
        <h3>
          Is <b>{entity.name}</b> the same as <b>{record.name}</b> on {record.list}?
        </h3>
        <p class="support">
          {capital(reason)}. Score {score.toFixed(2)}.
        </p>
        <div class="two">
          <InTheArticles entity={entity} />
          <div>
            <h4 class="rule">
              On {record.list}:{" "}
              <To to={{ subject: entities([record.entity]) }}>
                <bdi>{record.name}</bdi>
              </To>
            </h4>
            {listing && <Attributes listing={listing} />}
          </div>
        </div>
      </>
    ),
  };
}

function InTheArticles({ entity }: { entity: Entity }) {
  const near = useLoad(() => api.neighbours(entity.id, {}, { limit: 6 }), [entity.id]).data;
  const articles = useLoad(() => api.documents({}, { entity: entity.id, limit: 3 }), [entity.id]);
  const facts = [entity.caption ?? kindOf(entity), count(entity.documents, "article")];
  return (
    <div>
      <h4 class="rule">
        In the articles: <EntityName entity={entity} />
      </h4>
      <p class="quiet">{[...facts, ...entity.aliases.slice(0, 4)].join(" · ")}</p>
      <ul class="link-list">
        {near?.links.map((link) => (
          <li key={link.id}>
            <LinkName link={link} lookup={new Lookup(near)} />
            <StatusBadge link={link} />
          </li>
        ))}
        {articles.data?.items.map((document) => (
          <li key={document.id}>
            <cite>
              <ArticleName document={document} />
            </cite>
          </li>
        ))}
      </ul>
    </div>
  );
}

const columns: Column<Match>[] = [
  {
    title: "In the articles",
    value: ({ entity }) => entity.name,
    cell: ({ entity }) => <EntityName entity={entity} />,
  },
  { title: "List", value: ({ record }) => record.list },
  {
    title: "As",
    value: ({ record }) => record.name,
    cell: ({ record, listing }) => (
      <To to={{ subject: articleAt(listing?.document ?? "") }}>{record.name}</To>
    ),
  },
  { title: "Programme", value: ({ listing }) => listing?.attributes?.programme?.join("; ") ?? "" },
  { title: "Articles", class: "number", value: ({ entity }) => entity.documents },
];

export function ConfirmedMatches() {
  const matches = usePages(
    (cursor) => listApi.matches({ cursor, confirmed: true, limit: 100 }),
    [],
  );
  return (
    <Loaded load={matches}>
      {(pages) => (
        <Table
          caption="Confirmed matches"
          rows={pages.flatMap(({ items }) => items)}
          columns={columns}
          empty="No match has been confirmed."
        />
      )}
    </Loaded>
  );
}

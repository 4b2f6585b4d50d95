import { useState } from "preact/hooks";
import { type Follow, listApi, type NewsItem } from "../api/lists";
import { Lookup } from "../api/lookup";
import { api } from "../api/routes";
import { info } from "../api/server";
import { Frame, type Section } from "../pages/frame";
import { follow, unfollow } from "../panel/follow";
import { Quote } from "../panel/quote";
import { SelectField, TextField } from "../parts/fields";
import { StatusBadge } from "../parts/glyphs";
import { EntityName, LinkName, To } from "../parts/links";
import { Loaded } from "../parts/loaded";
import { EntityPicker } from "../parts/picker";
import { type Column, Table } from "../parts/table";
import { useLoad, usePages } from "../parts/use-load";
import { attempt } from "../state/notice";
import { refresh } from "../state/store";
import { capital } from "../words/links";

const sections: Section[] = [
  {
    name: "",
    title: "New",
    standfirst: "What has come in about the things that you follow. A mere copy is not news.",
    Body: Latest,
  },
  {
    name: "following",
    title: "Following",
    standfirst: "Follow an entity, a list, a story or a search.",
    Body: Following,
  },
];

export function NewsPage() {
  return <Frame title="News" sections={sections} />;
}

function Latest() {
  const news = usePages((cursor) => listApi.news({ cursor, limit: 50 }), []);
  const followsNothing = useLoad(listApi.follows, []).data?.total === 0;
  return (
    <Loaded load={news}>
      {(pages) => {
        const lookup = new Lookup(...pages);
        const items = pages.flatMap(({ items }) => items);
        const mark = pages[0]?.mark ?? "";
        if (followsNothing) {
          return (
            <p class="empty">
              You follow nothing yet. <To to={{ page: "news", section: "following" }}>Choose</To>
            </p>
          );
        }
        return (
          <>
            <div class="toolbar">
              <button
                type="button"
                disabled={items.length === 0 || !info.follows}
                onClick={() => attempt(() => listApi.markSeen(mark).finally(() => refresh()))}
              >
                Mark all as seen
              </button>
              <a href="api/v1/news.atom">Atom feed</a>
            </div>
            {items.length === 0 && <p class="empty">Nothing is new.</p>}
            {items.map((item) => (
              <Item key={item.id} item={item} lookup={lookup} />
            ))}
          </>
        );
      }}
    </Loaded>
  );
}

const shownQuotes = 2;

function Item({ item, lookup }: { item: NewsItem; lookup: Lookup }) {
  const link = lookup.links.find(({ id }) => id === item.link);
  const claims = link?.claims?.filter(({ id }) => item.claims?.includes(id)) ?? [];
  return (
    <article class="news-item">
      <p class="kicker">
        <b>{item.label}</b> · {item.follows.join("; ")} {link && <StatusBadge link={link} />}
      </p>
      {item.caveat && <p class="quiet">{item.caveat}</p>}
      {link && (
        <h3>
          <LinkName link={link} lookup={lookup} />
        </h3>
      )}
      {claims.slice(0, shownQuotes).map((claim) => (
        <Quote key={claim.id} claim={claim} lookup={lookup} />
      ))}
      {claims.length > shownQuotes && (
        <p class="quiet">And {claims.length - shownQuotes} more, with the link’s evidence.</p>
      )}
      {item.match && (
        <>
          <h3>
            <EntityName entity={item.match.entity} /> may be {item.match.record.name} on{" "}
            {item.match.record.list}
          </h3>
          <p class="quiet">{capital(item.match.reason)}. Nobody has confirmed it.</p>
        </>
      )}
    </article>
  );
}

const columns: Column<Follow>[] = [
  { title: "Name", class: "wide", value: ({ name }) => name },
  { title: "Kind", value: ({ kind }) => capital(kind) },
  {
    title: "Unfollow",
    class: "narrow",
    cell: (followed) => (
      <button
        type="button"
        class="text"
        aria-label={`Unfollow ${followed.name}`}
        disabled={!info.follows}
        onClick={() => unfollow(followed)}
      >
        Unfollow
      </button>
    ),
  },
];

function Following() {
  const follows = useLoad(listApi.follows, []);
  return (
    <>
      {info.follows && <Choices />}
      <Loaded load={follows}>
        {({ items }) => (
          <Table caption="Following" rows={items} columns={columns} empty="You follow nothing." />
        )}
      </Loaded>
    </>
  );
}

function Choices() {
  const [words, setWords] = useState("");
  const lists = useLoad(listApi.lists, []).data?.items ?? [];
  const stories = useLoad(() => api.stories({}, { limit: 200 }), []).data?.items ?? [];
  const search = async (event: Event): Promise<void> => {
    event.preventDefault();
    if (await follow("search", words)) setWords("");
  };
  return (
    <div class="two follow-choices">
      <EntityPicker label="Follow an entity" onPick={({ id }) => follow("entity", id)} />
      <form onSubmit={search}>
        <TextField
          label="Follow a search"
          placeholder="Words, then Enter"
          value={words}
          onInput={setWords}
          required
        />
      </form>
      <SelectField
        label="Follow a list"
        value=""
        onInput={(name) => follow("list", name)}
        choices={[["", "Choose…"], ...lists.map(({ name }) => [name, name] as const)]}
      />
      <SelectField
        label="Follow a story"
        value=""
        onInput={(id) => follow("story", id)}
        choices={[["", "Choose…"], ...stories.map(({ id, title }) => [id, title] as const)]}
      />
    </div>
  );
}

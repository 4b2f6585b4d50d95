import { Lookup } from "../api/lookup";
import { api } from "../api/routes";
import type { Story } from "../api/types";
import { StatusBadge } from "../parts/glyphs";
import { articleAt, EntityName, LinkName, To } from "../parts/links";
import { Loaded, orFiltered } from "../parts/loaded";
import type { Column } from "../parts/table";
import { Table } from "../parts/table";
import { usePages } from "../parts/use-load";
import { showArticles } from "../state/actions";
import { view } from "../state/navigation";
import { spellRange } from "../words/dates";
import { count } from "../words/numbers";
import { dateColumn } from "./columns";
import { Frame, type Section } from "./frame";

const longestQuote = 280;

const sections: Section[] = [
  {
    name: "",
    title: "Stories",
    standfirst:
      "Articles that share actors, events and dates, the largest story first. Choose one to draw it.",
    Body: Stories,
  },
];

export function StoriesPage() {
  return <Frame title="Stories" sections={sections} />;
}

function Stories() {
  const { story: _chosen, ...filter } = view.value.filter;
  const stories = usePages((cursor) => api.stories(filter, { cursor, limit: 30 }), [filter]);
  return (
    <Loaded load={stories}>
      {(pages) => {
        const lookup = new Lookup(...pages);
        const ungrouped = pages[0]?.ungrouped ?? 0;
        const columns: Column<Story>[] = [
          {
            title: "Story",
            class: "wide",
            value: ({ title }) => title,
            cell: (story) => <Summary story={story} lookup={lookup} />,
          },
          {
            title: "Main actors",
            cell: ({ actors }) => (
              <ul>
                {actors.slice(0, 4).map((id) => (
                  <li key={id}>
                    <EntityName entity={lookup.entity(id)} />
                  </li>
                ))}
              </ul>
            ),
          },
          { title: "Articles", class: "number", value: ({ documents }) => documents },
          {
            ...dateColumn<Story>(({ last }) => last),
            cell: ({ first, last }) => spellRange(first?.slice(0, 7), last?.slice(0, 7)),
          },
        ];
        return (
          <div class="stories">
            <Table
              caption="Stories"
              rows={pages.flatMap(({ items }) => items)}
              columns={columns}
              empty={orFiltered("No article claims anything yet.", "story")}
            />
            {ungrouped > 0 && !stories.more && (
              <p class="empty">No claim was read in {count(ungrouped, "other article")}.</p>
            )}
          </div>
        );
      }}
    </Loaded>
  );
}

function Summary({ story, lookup }: { story: Story; lookup: Lookup }) {
  const lead = lookup.link(story.lead);
  const claim = lead?.claims?.[0];
  const article = lookup.document(claim?.document ?? story.id);
  // A quote stands in for a missing title. It is never cut, as its end may change its sense.
  const headline = article?.title || (claim && claim.quote.length <= longestQuote && claim.quote);
  return (
    <>
      <h3>
        <button
          type="button"
          class="text"
          dir="auto"
          onClick={() => showArticles({ story: story.id })}
        >
          {story.title}
        </button>
      </h3>
      {article && headline && headline !== story.title && (
        <p class="story-headline" dir="auto">
          <To to={{ subject: articleAt(article.id, claim) }}>“{headline}”</To>
        </p>
      )}
      {lead && (
        <p>
          <StatusBadge link={lead} /> <LinkName link={lead} lookup={lookup} />
        </p>
      )}
      <p class="quiet">{story.outlets.join(", ")}</p>
    </>
  );
}

import { api } from "../api/routes";
import type { Hit, Span } from "../api/types";
import { focusPanel } from "../panel/panel";
import { Combobox, type Option } from "../parts/combobox";
import { Icon } from "../parts/icon";
import { Marked } from "../parts/marked";
import { entityOption } from "../parts/picker";
import { entities, open } from "../state/actions";
import { go } from "../state/navigation";
import type { Subject } from "../state/view";
import { titleOf } from "../words/links";
import { count } from "../words/numbers";

export function Search() {
  return (
    <search class="search">
      <Icon name="search" />
      <Combobox id="search" label="Search" placeholder="Search names and articles" find={find} />
    </search>
  );
}

function show(subject: Subject): void {
  open(subject);
  focusPanel();
}

async function find(text: string): Promise<Option[]> {
  const [names, { hits, total }] = await Promise.all([
    api.search(text),
    api.searchText(text, {}, { limit: 3 }),
  ]);
  const passages = hits.map((hit, i) => ({
    ...passage(hit),
    heading: i === 0 ? "In the articles" : undefined,
  }));
  const all: Option = {
    content: `${total > 1 ? "All " : ""}${count(total, "article")} with “${text}”`,
    choose: () => go({ page: "articles", section: "", query: text }),
  };
  return [
    ...names.entities
      .slice(0, 6)
      .map((entity) => entityOption(entity, ({ id }) => show(entities([id])))),
    ...passages,
    ...(hits.length > 0 ? [all] : []),
  ];
}

function passage(hit: Hit): Option {
  const { document, snippet, matches, start, end } = hit;
  const span: Span = { start, end };
  return {
    choose: () => show({ kind: "article", id: document.id, ...span }),
    content: (
      <span class="passage">
        <span class="snippet">
          <Marked text={snippet} spans={matches} />
        </span>
        <small>{titleOf(document)}</small>
      </span>
    ),
  };
}

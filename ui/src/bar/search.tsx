import { Refusal } from "../api/http";
import { api } from "../api/routes";
import type { Hit, Span } from "../api/types";
import { looksLikeQuestion, searchText } from "../ask/actions";
import { questionOption } from "../ask/options";
import { asking } from "../ask/routes";
import { focusPanel } from "../panel/panel";
import { Combobox, type Option } from "../parts/combobox";
import { Icon } from "../parts/icon";
import { Marked } from "../parts/marked";
import { entityOption } from "../parts/picker";
import { entities, open } from "../state/actions";
import type { Subject } from "../state/view";
import { titleOf } from "../words/links";
import { count } from "../words/numbers";

export function Search() {
  return (
    <search class="search">
      <Icon name="search" />
      <Combobox id="search" label="Search" placeholder="Search, or ask a question" find={find} />
    </search>
  );
}

function show(subject: Subject): void {
  open(subject);
  focusPanel();
}

/** Enter takes the first option: the question if the text looks like one and is no name, and else the best name. */
async function find(text: string): Promise<Option[]> {
  const question = looksLikeQuestion(text);
  const [names, { questions }, articles] = await Promise.all([
    api.search(text),
    asking.completions(text),
    question ? [] : inArticles(text).catch(keepRefusal),
  ]);
  const named = names.entities
    .slice(0, 6)
    .map((entity) => entityOption(entity, ({ id }) => show(entities([id]))));
  const offered = questions.filter((whole) => whole.toLowerCase() !== `${text.toLowerCase()}?`);
  const completions = offered
    .slice(0, named.length > 0 ? 3 : undefined)
    .map((whole, i) => questionOption(whole, i === 0 ? "Questions" : undefined));
  if (question) {
    const isName = names.entities[0]?.name.toLowerCase().startsWith(text.toLowerCase());
    return [...(isName ? named : []), questionOption(text), ...completions];
  }
  if (articles instanceof Refusal) {
    if (named.length === 0 || hasSyntax(text)) throw articles;
    return [...named, ...completions];
  }
  const found = hasSyntax(text)
    ? [...articles.slice(-1), ...articles.slice(0, -1), ...named]
    : [...named, ...articles, ...completions];
  // "Norvik's owners" is a question too.
  const mayAsk = named.length === 0 && text.includes(" ") && !hasSyntax(text);
  return mayAsk ? [...found, questionOption(text)] : found;
}

function keepRefusal(error: unknown): Refusal {
  if (error instanceof Refusal) return error;
  throw error;
}

function hasSyntax(text: string): boolean {
  return /["“*]|(^|\s)-\S|\s(OR|AND|NOT)\s|\b(title|outlet|date|entity):/.test(text);
}

/** A few passages, and last the way to all the articles. */
async function inArticles(text: string): Promise<Option[]> {
  const { hits, total } = await api.searchText(text, {}, { limit: 3 });
  const passages = hits.map((hit, i) => ({
    ...passage(hit),
    heading: i === 0 ? "In the articles" : undefined,
  }));
  const all: Option = {
    content: `${total > 1 ? "All " : ""}${count(total, "article")} with “${text}”`,
    choose: () => searchText(text),
  };
  return hits.length > 0 ? [...passages, all] : [];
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

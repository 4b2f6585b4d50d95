import { useEffect, useRef, useState } from "preact/hooks";
import { api } from "../api/routes";
import { info } from "../api/server";
import type { Article, Span } from "../api/types";
import { editArticle } from "../dialogs/article";
import { addLink } from "../dialogs/claim";
import { ArticleName } from "../parts/links";
import { Loaded } from "../parts/loaded";
import { useLoad } from "../parts/use-load";
import { WayBack } from "../parts/way-back";
import { showArticles } from "../state/actions";
import { decide } from "../state/decide";
import { memory, view } from "../state/navigation";
import { spellDate } from "../words/dates";
import { marksOf } from "../words/links";

import { ArticleText, selectedSpan } from "./article-text";
import { NoteButton, Notes } from "./notes";

export function ArticlePanel({ id, start, end }: Span & { id: string }) {
  const article = useLoad(() => api.article(id), [id]);
  return (
    <Loaded load={article}>{(data) => <Reader article={data} quote={{ start, end }} />}</Loaded>
  );
}

function Reader({ article, quote }: { article: Article; quote: Span }) {
  const body = useRef<HTMLDivElement>(null);
  const [selected, setSelected] = useState<Span>();
  useEffect(() => {
    const returned = memory.peek().panel.scroll !== undefined;
    if (!returned) body.current?.querySelector("mark")?.scrollIntoView({ block: "center" });
    const track = () => setSelected(body.current ? selectedSpan(body.current) : undefined);
    document.addEventListener("selectionchange", track);
    return () => document.removeEventListener("selectionchange", track);
  }, []);
  const facts = [
    article.author && `By ${article.author}`,
    article.list && `A row of the list ${article.list}`,
  ];
  const remove = () => decide({ kind: "remove-document", documents: [article.id] });
  return (
    <>
      <div class="article-head">
        <p class="kicker">
          <span>
            {[article.outlet || article.name || "Article", spellDate(article.date)]
              .filter(Boolean)
              .join(" · ")}
          </span>
        </p>
      </div>
      <header>
        <h2 dir="auto">{article.title || "Untitled article"}</h2>
        <p class="quiet">{facts.filter(Boolean).join(" · ")}</p>
        {marksOf(article).map((mark) => (
          <p key={mark} class="note">
            {mark}.
          </p>
        ))}
        <WayBack decision={article.removedBy} action="Restore it">
          You removed it. Its claims are out of the graph.
        </WayBack>
        {/^https?:\/\//i.test(article.url) && (
          <a class="address" href={article.url} target="_blank" rel="noreferrer noopener">
            {article.url}
          </a>
        )}
        {article.copies.map((copy) => (
          <p key={copy.id} class="quiet">
            The same report: <ArticleName document={copy} />
          </p>
        ))}
        <Notes on={{ document: article.id }} />
        {!article.removed && !article.list && (
          <div class="actions">
            <button
              type="button"
              onClick={() =>
                showArticles({ documents: [article.id] }, { subject: view.peek().subject })
              }
            >
              Draw this article
            </button>
            {!info.readOnly && (
              <button type="button" onClick={() => editArticle(article)}>
                Set title, date, outlet…
              </button>
            )}
          </div>
        )}
      </header>
      <div class="article-text" dir="auto" ref={body}>
        <ArticleText article={article} quote={quote} />
      </div>
      {!info.readOnly && !article.removed && !article.list && (
        <div class="actions article-tools">
          <button
            type="button"
            class={selected ? "primary" : ""}
            onMouseDown={(event) => event.preventDefault()}
            onClick={() => addLink({ article, span: selected })}
          >
            {selected ? "Add a link from these words…" : "Add a link…"}
          </button>
          <NoteButton on={{ document: article.id }} />
          <button type="button" onClick={remove}>
            Remove the article
          </button>
        </div>
      )}
    </>
  );
}

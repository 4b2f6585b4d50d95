import { useEffect } from "preact/hooks";
import { Lookup } from "../api/lookup";
import type { Entity } from "../api/types";
import { QuotedLink } from "../panel/quoted-link";
import { Loaded } from "../parts/loaded";
import { entityOption } from "../parts/picker";
import { useKept } from "../parts/use-kept";
import { useLoad } from "../parts/use-load";
import { shownPath } from "../state/graph";
import { count, figure } from "../words/numbers";
import { ask, drawOnce, keywords, type Question, searchText } from "./actions";
import { Filters } from "./filters";
import { asking, type End, type Finding, type Query, type Reply } from "./routes";

const firstLinks = 30;
const mostLinks = 1000;

export function QuestionPanel(question: Question) {
  const { text, query } = question;
  const [limit, setLimit] = useKept("answers", firstLinks);
  const reply = useLoad(
    async () => (query ? asking.query(JSON.parse(query), limit) : asking.question(text, limit)),
    [text, query, limit],
  );
  useEffect(() => {
    if (!reply.data) return;
    drawOnce(question, reply.data);
    if (reply.data.links.length > 0) shownPath.value = reply.data;
    return () => {
      shownPath.value = undefined;
    };
  }, [reply.data]);
  const more = limit < mostLinks ? () => setLimit(Math.min(mostLinks, limit * 4)) : undefined;
  return (
    <>
      <header>
        <p class="kicker">{query ? "Question, with its filters changed" : "Question"}</p>
        <h2 dir="auto">{(query && reply.data?.understood) || text}</h2>
      </header>
      <Loaded load={reply}>
        {(data) =>
          data.problem ? (
            <Problem reply={data} text={text} />
          ) : (
            <Answer reply={data} text={text} more={more} />
          )
        }
      </Loaded>
    </>
  );
}

interface ReplyProps {
  reply: Reply;
  text: string;
}

function TextSearch({ text }: { text: string }) {
  const words = keywords(text);
  if (!words) return null;
  return (
    <p class="ask-aside">
      <button type="button" onClick={() => searchText(words)}>
        Search the articles for “{words}”
      </button>
    </p>
  );
}

function withEntity(query: Query, name: string, { id }: Entity): Query {
  const chosen = (end: End): End => (end.name === name && !end.id ? { id } : end);
  const steps = query.steps.map((step) => ({
    ...step,
    subject: chosen(step.subject),
    object: chosen(step.object),
    source: step.source && chosen(step.source),
  }));
  return { ...query, steps };
}

function Problem({ reply: { problem, choice, query }, text }: ReplyProps) {
  return (
    <>
      <p class="ask-summary" role="status">
        {problem}
      </p>
      {choice && query && (
        <ul class="ask-choices">
          {choice.entities.map((entity) => {
            const { content, choose } = entityOption(entity, () =>
              ask(text, withEntity(query, choice.name, entity)),
            );
            return (
              <li key={entity.id}>
                <button type="button" class="option" onClick={choose}>
                  {content}
                </button>
              </li>
            );
          })}
        </ul>
      )}
      <TextSearch text={text} />
    </>
  );
}

const headings: Record<Finding["kind"], string> = {
  answer: "What the articles say",
  denied: "Only denied",
  step: "On the way",
  related: "Not what was asked, but near it",
};

function Answer({ reply, text, more }: ReplyProps & { more?: () => void }) {
  const { findings, query, total } = reply;
  const lookup = new Lookup(reply);
  const shown = findings.filter(({ kind }) => kind === "answer" || kind === "denied").length;
  return (
    <>
      {query && <Filters query={query} reply={reply} onChange={(changed) => ask(text, changed)} />}
      <p class="ask-summary" role="status" dir="auto">
        {reply.summary}
      </p>
      {reply.partial && <p class="quiet">Only the graph’s strongest links were searched.</p>}
      {Object.entries(headings).map(([kind, heading]) => {
        const links = findings.flatMap((f) => (f.kind === kind && lookup.link(f.link)) || []);
        if (links.length === 0) return null;
        return (
          <section key={kind} aria-label={heading}>
            <h3 class="rule">{heading}</h3>
            {links.map((link) => (
              <div key={link.id} class="ask-finding">
                <QuotedLink link={link} lookup={lookup} />
                {link.documents > 1 && (
                  <small>
                    {count(link.documents, "article")}, {count(link.origins, "origin")}
                  </small>
                )}
              </div>
            ))}
          </section>
        );
      })}
      {shown < total && (
        <p class="load-more row">
          {more && (
            <button type="button" onClick={more}>
              Load more
            </button>
          )}
          <span class="quiet">
            The strongest {figure(shown)} of {count(total, "link")}.
          </span>
        </p>
      )}
      {total === 0 && <TextSearch text={text} />}
    </>
  );
}

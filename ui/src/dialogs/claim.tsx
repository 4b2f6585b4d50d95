import type { ComponentChildren } from "preact";
import { useMemo, useState } from "preact/hooks";
import type { Lookup } from "../api/lookup";
import { vocabulary } from "../api/server";
import type {
  Article,
  Claim,
  DecisionRequest,
  Entity,
  Predicate,
  Span,
  Stance,
} from "../api/types";
import { item } from "../layout/model";
import { closeAfter, openDialog } from "../parts/dialog";
import { Check, DateField, Form, SelectField, TextField } from "../parts/fields";
import { decide } from "../state/decide";
import { predicateOf } from "../words/links";
import { DetailsFields, detailsOf, detailsRequest } from "./details-fields";
import { EndField, endOf, type Party } from "./end-field";

interface Draft {
  subject?: Party;
  object?: Party;
  source?: Party;
  predicate: Predicate;
  stance: Stance;
  phrase?: string;
  date?: string;
  post?: string;
  former?: boolean;
  note?: string;
}

/** Starts from an entity, or from some words of an article and the names in them. */
export function addLink(from: { subject?: Entity; article?: Article; span?: Span }): void {
  const { article, span } = from;
  const named = article?.mentions
    .filter(({ start, end }) => span && start >= span.start && end <= span.end)
    .sort((a, b) => a.start - b.start)
    .map(({ entity }) => article.entities.find(({ id }) => id === entity));
  const [subject = from.subject, object] = new Set(named);
  const draft: Draft = {
    subject,
    object,
    predicate: item(
      vocabulary.predicates.filter(({ freeWording }) => freeWording),
      0,
    ).name,
    stance: "stated",
  };
  openDialog(
    "Add a link",
    article ? (
      <QuotedLink article={article} span={span} draft={draft} />
    ) : (
      <ClaimForm request={{ kind: "add-link" }} start={draft} />
    ),
  );
}

export function correctClaim(claim: Claim, lookup: Lookup): void {
  const { predicate, stance, phrase, date, post, former } = claim;
  const [subject, object, source] = [claim.subject, claim.object, claim.source].map((id) =>
    lookup.entity(id),
  );
  openDialog(
    "Correct a claim",
    <ClaimForm
      request={{ kind: "correct", claim: claim.id }}
      corrected={claim}
      start={{ subject, object, source, predicate, stance, phrase, date, post, former }}
    >
      <blockquote dir="auto">{claim.quote}</blockquote>
    </ClaimForm>,
  );
}

/** Without selected words, the quote is chosen from the sentences, which a keyboard can do. */
function QuotedLink({ article, span, draft }: { article: Article; span?: Span; draft: Draft }) {
  const text = article.text ?? "";
  const sentences = useMemo(() => (span ? [] : sentencesOf(text)), []);
  const [choice, setChoice] = useState("0");
  const { start, end } = span ?? sentences[Number(choice)] ?? { start: 0, end: 0 };
  return (
    <ClaimForm request={{ kind: "add-link", documents: [article.id], start, end }} start={draft}>
      {!span && (
        <SelectField
          label="Sentence"
          value={choice}
          onInput={setChoice}
          choices={sentences.map(({ words }, i) => [String(i), words.slice(0, 90)])}
        />
      )}
      <blockquote dir="auto">{[...text].slice(start, end).join("")}</blockquote>
    </ClaimForm>
  );
}

function sentencesOf(text: string): (Span & { words: string })[] {
  let at = 0;
  return [...new Intl.Segmenter("en", { granularity: "sentence" }).segment(text)].flatMap(
    ({ segment }) => {
      const start = at;
      const words = segment.trimEnd();
      at += [...segment].length;
      return words ? [{ start, end: start + [...words].length, words }] : [];
    },
  );
}

interface ClaimFormProps {
  request: DecisionRequest;
  start: Draft;
  corrected?: Claim;
  children?: ComponentChildren;
}

function ClaimForm({ request, start, corrected, children }: ClaimFormProps) {
  const [draft, setDraft] = useState(start);
  const edit = (patch: Partial<Draft>) => setDraft((before) => ({ ...before, ...patch }));
  const { subject, object, source, predicate, stance, phrase = "", date = "", note = "" } = draft;
  const { post = "", former = false } = draft;
  const [details, setDetails] = useState(detailsOf(corrected ?? {}));
  const freeWording = predicateOf(predicate)?.freeWording;
  const save = (): Promise<void> => {
    const optional = {
      date: date || undefined,
      post: post.trim() || undefined,
      ...detailsRequest(details, corrected),
    };
    const fields = Object.keys(optional) as (keyof typeof optional)[];
    return closeAfter(
      decide({
        ...request,
        ...draft,
        ...optional,
        subject: endOf(subject),
        object: endOf(object),
        source: endOf(source),
        noSource: corrected && !source,
        clear: corrected && fields.filter((field) => corrected[field] && !optional[field]),
        phrase: freeWording ? phrase : undefined,
      }),
    );
  };
  return (
    <Form
      action={corrected ? "Correct it" : "Add the link"}
      disabled={!subject || !object}
      onSubmit={save}
    >
      {children}
      <div class="two">
        <EndField label="Subject" party={subject} onChange={(party) => edit({ subject: party })} />
        <EndField label="Object" party={object} onChange={(party) => edit({ object: party })} />
        <SelectField
          label="Predicate"
          value={predicate}
          onInput={(value) => {
            edit({ predicate: value as Predicate });
            if (!predicateOf(value)?.acts.some(({ name }) => name === details.act))
              setDetails({ ...details, act: "" });
          }}
          choices={vocabulary.predicates.map(({ name, phrase }) => [name, phrase])}
        />
        <button type="button" onClick={() => edit({ subject: object, object: subject })}>
          Swap subject and object
        </button>
      </div>
      {freeWording && (
        <TextField
          label="In your own words"
          value={phrase}
          onInput={(value) => edit({ phrase: value })}
          placeholder="shares an office with"
          required
        />
      )}
      {(start.post || start.former || predicateOf(predicate)?.family === "background") && (
        <div class="two">
          <TextField
            label="Post"
            value={post}
            onInput={(value) => edit({ post: value })}
            placeholder="chief executive"
          />
          <Check checked={former} onChange={() => edit({ former: !former })}>
            It has ended
          </Check>
        </div>
      )}
      <DetailsFields predicate={predicate} details={details} onChange={setDetails} />
      <div class="two">
        <SelectField
          label="Stance"
          value={stance}
          onInput={(value) => edit({ stance: value as Stance })}
          choices={vocabulary.stances.map((name) => [name, name])}
        />
        <EndField
          label="Who says so (optional)"
          party={source}
          onChange={(party) => edit({ source: party })}
        />
      </div>
      <DateField
        label="When it happened (optional)"
        value={date}
        onInput={(value) => edit({ date: value })}
      />
      <TextField label="Note" value={note} onInput={(value) => edit({ note: value })} />
    </Form>
  );
}

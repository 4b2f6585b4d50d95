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
import { closeAfter, openDialog } from "../parts/dialog";
import { DateField, Form, SelectField, TextField } from "../parts/fields";
import { decide } from "../state/decide";
import { EndField, endOf, type Party } from "./end-field";

/** The predicate that takes the analyst's own wording. */
const freeWording = "RELATED_TO";

interface Draft {
  subject?: Party;
  object?: Party;
  source?: Party;
  predicate: Predicate;
  stance: Stance;
  phrase?: string;
  date?: string;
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
  const draft: Draft = { subject, object, predicate: freeWording, stance: "stated" };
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
  const { predicate, stance, phrase, date } = claim;
  const [subject, object, source] = [claim.subject, claim.object, claim.source].map((id) =>
    lookup.entity(id),
  );
  openDialog(
    "Correct a claim",
    <ClaimForm
      request={{ kind: "correct", claim: claim.id }}
      start={{ subject, object, source, predicate, stance, phrase, date }}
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
  children?: ComponentChildren;
}

function ClaimForm({ request, start, children }: ClaimFormProps) {
  const [draft, setDraft] = useState(start);
  const edit = (patch: Partial<Draft>) => setDraft((before) => ({ ...before, ...patch }));
  const { subject, object, source, predicate, stance, phrase = "", date = "", note = "" } = draft;
  const correcting = request.kind === "correct";
  const save = () =>
    closeAfter(
      decide({
        ...request,
        ...draft,
        subject: endOf(subject),
        object: endOf(object),
        source: endOf(source),
        noSource: correcting && !source,
        phrase: predicate === freeWording ? phrase : undefined,
      }),
    );
  return (
    <Form
      action={correcting ? "Correct it" : "Add the link"}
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
          onInput={(value) => edit({ predicate: value as Predicate })}
          choices={vocabulary.predicates.map(({ name, phrase }) => [name, phrase])}
        />
        <button type="button" onClick={() => edit({ subject: object, object: subject })}>
          Swap subject and object
        </button>
      </div>
      {predicate === freeWording && (
        <TextField
          label="In your own words"
          value={phrase}
          onInput={(value) => edit({ phrase: value })}
          placeholder="shares an office with"
          required
        />
      )}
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

import { useState } from "preact/hooks";
import { api } from "../api/routes";
import type { DecisionRequest, Document, Entity } from "../api/types";
import { closeAfter, openDialog } from "../parts/dialog";
import { Check, Form, ReasonField } from "../parts/fields";
import { Fold } from "../parts/fold";
import { Loaded } from "../parts/loaded";
import { Marked } from "../parts/marked";
import { useLoad, usePages } from "../parts/use-load";
import { toggled } from "../state/actions";
import { decide } from "../state/decide";
import { spellDate } from "../words/dates";
import { titleOf } from "../words/links";

type Place = NonNullable<DecisionRequest["mentions"]>[number];

const context = 45;

export function splitEntity(entity: Entity): void {
  openDialog(`Split ${entity.name}`, <SplitForm entity={entity} />);
}

/** One split takes names, or articles, or single mentions. */
function SplitForm({ entity }: { entity: Entity }) {
  const [names, setNames] = useState<string[]>([]);
  const [documents, setDocuments] = useState<string[]>([]);
  const [mentions, setMentions] = useState<Place[]>([]);
  const [reason, setReason] = useState("");
  const articles = usePages((cursor) => api.documents({}, { entity: entity.id, cursor }), []);
  const chosen = names.length + documents.length + mentions.length;
  const split = () =>
    closeAfter(
      decide({ kind: "split", entities: [entity.id], names, documents, mentions, reason }),
    );
  const article = (document: Document) => (
    <div key={document.id}>
      <fieldset disabled={chosen > documents.length}>
        <Check
          checked={documents.includes(document.id)}
          onChange={() => setDocuments(toggled(documents, document.id))}
        >
          {titleOf(document)}{" "}
          <small>{[document.outlet, spellDate(document.date)].filter(Boolean).join(" · ")}</small>
        </Check>
      </fieldset>
      <Fold id={document.id} summary="Only some of its mentions">
        <fieldset disabled={chosen > mentions.length}>
          <Mentions
            entity={entity.id}
            document={document.id}
            chosen={mentions}
            onChange={setMentions}
          />
        </fieldset>
      </Fold>
    </div>
  );
  return (
    <Form action="Split these off" disabled={chosen === 0} onSubmit={split}>
      {entity.aliases.length > 0 && (
        <fieldset disabled={chosen > names.length}>
          <legend>Names that belong to something else</legend>
          {[entity.name, ...entity.aliases].map((name) => (
            <Check
              key={name}
              checked={names.includes(name)}
              onChange={() => setNames(toggled(names, name))}
            >
              {name}
            </Check>
          ))}
        </fieldset>
      )}
      <fieldset class="scrolling split">
        <legend>Articles that are about a namesake</legend>
        <Loaded load={articles}>
          {(pages) => pages.flatMap(({ items }) => items).map(article)}
        </Loaded>
      </fieldset>
      <ReasonField value={reason} onInput={setReason} />
    </Form>
  );
}

interface MentionsProps {
  entity: string;
  document: string;
  chosen: Place[];
  onChange(chosen: Place[]): void;
}

function Mentions({ entity, document, chosen, onChange }: MentionsProps) {
  const article = useLoad(() => api.article(document), [document]);
  return (
    <Loaded load={article}>
      {({ text = "", mentions }) => {
        const letters = [...text];
        return mentions
          .filter((mention) => mention.entity === entity)
          .map(({ start, end }) => {
            const others = chosen.filter(
              (place) => place.document !== document || place.start !== start,
            );
            const checked = others.length < chosen.length;
            const from = Math.max(0, start - context);
            return (
              <Check
                key={start}
                checked={checked}
                onChange={() => onChange(checked ? others : [...others, { document, start, end }])}
              >
                <span class="snippet">
                  …
                  <Marked
                    text={letters.slice(from, end + context).join("")}
                    spans={[{ start: start - from, end: end - from }]}
                  />
                  …
                </span>
              </Check>
            );
          });
      }}
    </Loaded>
  );
}

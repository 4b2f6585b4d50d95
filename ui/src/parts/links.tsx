import type { ComponentChildren } from "preact";
import type { Lookup } from "../api/lookup";
import type { Document, Entity, Link, Span } from "../api/types";
import { entities, open } from "../state/actions";
import { go } from "../state/navigation";
import { encodeView } from "../state/url";
import type { Subject } from "../state/view";
import { firstScreen, type View } from "../state/view";
import { answerOf, sentence, titleOf } from "../words/links";
import { StatusBadge, TypeGlyph } from "./glyphs";

interface ToProps {
  to: Partial<View>;
  class?: string;
  title?: string;
  "aria-label"?: string;
  "aria-current"?: boolean;
  children: ComponentChildren;
}

/** A hyperlink within the explorer. In a new tab it starts from the first screen. */
export function To({ to, children, ...rest }: ToProps) {
  const follow = (event: MouseEvent): void => {
    if (event.ctrlKey || event.metaKey || event.shiftKey) return;
    event.preventDefault();
    if (to.subject) open(to.subject);
    else go(to);
  };
  const href = `#${encodeView({ ...firstScreen, ...to })}`;
  return (
    <a href={href} draggable={false} onClick={follow} {...rest}>
      {children}
    </a>
  );
}

/** A hyperlink in running text. A browser starts no selection on a real one. */
export function ProseLink({
  subject,
  children,
  ...rest
}: Omit<ToProps, "to"> & { subject: Subject }) {
  return (
    // biome-ignore lint/a11y/useSemanticElements: its words must be selectable
    <span
      role="link"
      tabIndex={0}
      onClick={() => getSelection()?.isCollapsed !== false && open(subject)}
      onKeyDown={({ key }) => key === "Enter" && open(subject)}
      {...rest}
    >
      {children}
    </span>
  );
}

export function EntityName({ entity, tab }: { entity: Entity | undefined; tab?: string }) {
  if (!entity) return null;
  return (
    <To to={{ subject: entities([entity.id], tab) }} class="entity-name">
      <TypeGlyph type={entity.type} />
      <bdi>{entity.name}</bdi>
    </To>
  );
}

export function evidenceOf(link: Pick<Link, "id" | "subject" | "object">): Partial<View> {
  return { subject: { kind: "pair", a: link.subject, b: link.object, link: link.id } };
}

/** A link in words, with its sums and any answer. One that is only denied, or rejected, is struck through. */
export function Statement({ link, lookup }: { link: Link; lookup: Lookup }) {
  const { statement, phrase, object, details } = link.words;
  const at = statement.indexOf(` ${phrase}${object && ` ${object}`}`);
  const rest = statement.slice(at + 1 + phrase.length + (object ? object.length + 1 : 0));
  return (
    <>
      <b>
        <bdi>{statement.slice(0, at)}</bdi>
      </b>{" "}
      {link.status === "denied" || !link.status ? <s>{phrase}</s> : phrase}
      {object && (
        <b>
          {" "}
          <bdi>{object}</bdi>
        </b>
      )}
      {rest}
      {details && <span class="details"> ({details})</span>}
      <Rejoinder link={link} lookup={lookup} />
    </>
  );
}

export function Rejoinder({ link, lookup }: { link: Link; lookup: Lookup }) {
  const answer = answerOf(link, lookup);
  return answer ? <span class="alert rejoinder">; {answer}</span> : null;
}

export function LinkName({ link, lookup }: { link: Link; lookup: Lookup }) {
  return (
    <To to={evidenceOf(link)} class="link-name" aria-label={sentence(link, lookup)}>
      <Statement link={link} lookup={lookup} />
    </To>
  );
}

export function articleAt(id: string, span?: Span): Subject {
  return { kind: "article", id, start: span?.start ?? 0, end: span?.end ?? 0 };
}

export function ArticleName({ document, span }: { document: Document; span?: Span }) {
  return (
    <To to={{ subject: articleAt(document.id, span) }}>
      <bdi>{titleOf(document)}</bdi>
    </To>
  );
}

/** A link with its status, as a line above its quotes. */
export function LinkRow({ link, lookup }: { link: Link; lookup: Lookup }) {
  return (
    <p class="row">
      <span class="grow">
        <LinkName link={link} lookup={lookup} />
      </span>
      <StatusBadge link={link} />
    </p>
  );
}

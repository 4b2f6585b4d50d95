import { computed } from "@preact/signals";
import type { ComponentType } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { IconButton } from "../parts/icon";
import { InPane, useKeptScroll } from "../parts/use-kept";
import { go, view } from "../state/navigation";
import { firstScreen, identity, type Subject } from "../state/view";
import { ArticlePanel } from "./article";
import { Briefing } from "./briefing";
import { EntityPanel } from "./entity";
import { EvidencePanel } from "./evidence";
import { PathPanel } from "./path";
import { SelectionPanel } from "./selection";

const subject = computed(() => view.value.subject);

export function focusPanel(): void {
  document.getElementById("panel")?.focus({ preventScroll: true });
}

interface PanelProps {
  /** Shows a question's answer. It comes from a later folder. */
  Question: ComponentType<Extract<Subject, { kind: "question" }>>;
}

export function Panel({ Question }: PanelProps) {
  const panel = useRef<HTMLElement>(null);
  const shown = subject.value;
  const key = identity(shown);
  const first = useRef(key);
  useKeptScroll(panel, "panel", key);
  useLayoutEffect(() => {
    // The control that led here is gone, and the keyboard would start again from the top.
    if (key !== first.current && document.activeElement === document.body) focusPanel();
    first.current = "";
  }, [key]);
  return (
    <aside id="panel" class={`panel ${shown.kind}`} aria-label="Evidence" tabindex={-1} ref={panel}>
      {shown.kind !== "briefing" && (
        <div class="panel-tools">
          <IconButton icon="back" label="Back" onClick={() => history.back()} />
          <IconButton
            icon="close"
            label="Close"
            onClick={() => go({ subject: firstScreen.subject })}
          />
        </div>
      )}
      <InPane.Provider value="panel">
        <Content key={key} shown={shown} Question={Question} />
      </InPane.Provider>
    </aside>
  );
}

function Content({ shown, Question }: PanelProps & { shown: Subject }) {
  switch (shown.kind) {
    case "question":
      return <Question {...shown} />;
    case "briefing":
      return <Briefing />;
    case "pair":
      return <EvidencePanel {...shown} />;
    case "path":
      return <PathPanel {...shown} />;
    case "article":
      return <ArticlePanel {...shown} />;
    case "entities": {
      const [id, other] = shown.ids;
      return id && !other ? (
        <EntityPanel id={id} tab={shown.tab} />
      ) : (
        <SelectionPanel ids={shown.ids} />
      );
    }
  }
}

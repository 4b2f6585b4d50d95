import type { ComponentType } from "preact";
import { useRef } from "preact/hooks";
import { To } from "../parts/links";
import { InPane, useKeptScroll } from "../parts/use-kept";
import { view } from "../state/navigation";

export interface Section {
  /** Its name in the URL; empty for a page's first. */
  name: string;
  title: string;
  standfirst: string;
  Body: ComponentType;
}

interface FrameProps {
  title: string;
  sections: Section[];
}

/** A page that lies over the graph, with a tab for each of its sections. */
export function Frame({ title, sections }: FrameProps) {
  const { page, section } = view.value;
  const current = sections.find(({ name }) => name === section) ?? sections[0];
  const pane = useRef<HTMLElement>(null);
  useKeptScroll(pane, "page", section);
  return (
    <section class="page" aria-label={title} tabindex={-1} ref={pane}>
      <h2>{title}</h2>
      {sections.length > 1 && (
        <nav class="tabs" aria-label="Sections">
          {sections.map((other) => (
            <To
              key={other.name}
              to={{ page, section: other.name }}
              aria-current={other === current}
            >
              {other.title}
            </To>
          ))}
        </nav>
      )}
      <p class="standfirst">{current?.standfirst}</p>
      <InPane.Provider value="page">
        {current && <current.Body key={current.name} />}
      </InPane.Provider>
    </section>
  );
}

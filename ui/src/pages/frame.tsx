import type { ComponentType } from "preact";
import { To } from "../parts/links";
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
  return (
    <section class="page" aria-label={title} tabindex={-1}>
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
      {current && <current.Body key={current.name} />}
    </section>
  );
}

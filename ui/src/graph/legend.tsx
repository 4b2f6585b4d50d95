import { vocabulary } from "../api/server";
import { StrokeGlyph, Swatch, TypeGlyph } from "../parts/glyphs";
import { communityClass } from "../scene/colours";
import { entities } from "../state/actions";
import { graph } from "../state/graph";
import { change, go, view } from "../state/navigation";
import { capital } from "../words/links";

/** The key to the colours and shapes that are on the graph. The stance filters above the graph are the key to dashes. */
export function Legend() {
  const { communities = [], lines = [], entities: drawn = [] } = graph.value ?? {};
  const { folded, together, camps } = view.value;
  return (
    <ul class="legend" aria-label="Key">
      {camps.map(({ name, colour, members }) => (
        <li key={name}>
          <button
            type="button"
            class="flat"
            title={`Select the camp ${name}`}
            onClick={() => go({ subject: entities(members) })}
          >
            <Swatch colour={colour} />
            <span>{name}</span>
          </button>
        </li>
      ))}
      {vocabulary.families
        .filter((family) => lines.some((line) => line.family === family))
        .map((family) => (
          <li key={family} class={`family ${family}`}>
            <StrokeGlyph stroke="stated" family={family} origins={3} />
            {capital(family)}
          </li>
        ))}
      {communities.length === 0 &&
        vocabulary.types
          .filter((type) => drawn.some((entity) => entity.type === type))
          .map((type) => (
            <li key={type}>
              <TypeGlyph type={type} />
              {type === "Group" ? "Unnamed" : type}
            </li>
          ))}
      {communities.map(({ name, members }, index) => {
        const rest = folded.filter((id) => !members.includes(id));
        const isFolded = rest.length < folded.length;
        const next = isFolded ? rest : [...rest, ...members.slice(0, 1)];
        return (
          <li key={members[0]}>
            <button
              type="button"
              class="flat"
              aria-pressed={isFolded}
              title={`${isFolded ? "Unfold" : "Fold"} ${name}`}
              onClick={() => change("Fold or unfold a community", { folded: next })}
            >
              <TypeGlyph type="Community" colour={communityClass(index)} />
              <span>{name}</span>
            </button>
          </li>
        );
      })}
      {together && (
        <li>
          <StrokeGlyph stroke="together" />
          Same article, no claim
        </li>
      )}
    </ul>
  );
}

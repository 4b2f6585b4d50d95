import { vocabulary } from "../api/server";
import { StrokeGlyph, Swatch, TypeGlyph } from "../parts/glyphs";
import { communityClass } from "../scene/colours";
import { entities } from "../state/actions";
import { graph } from "../state/graph";
import { change, go, view } from "../state/navigation";

/** The key to shapes and widths. The stance filters above the graph are the key to dashes. */
export function Legend() {
  const communities = graph.value?.communities ?? [];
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
      {communities.length === 0 &&
        vocabulary.types.map((type) => (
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
      <li>
        <StrokeGlyph stroke={together ? "together" : "stated"} origins={4} />
        {together ? "Same article, no claim" : "More origins"}
      </li>
    </ul>
  );
}

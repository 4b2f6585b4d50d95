import { StrokeGlyph, TypeGlyph } from "../parts/glyphs";
import { graph } from "../state/graph";
import { change, view } from "../state/navigation";
import { vocabulary } from "../state/store";
import { communityClass } from "./nodes";

/** The key to shapes and widths. The stance filters above the graph are the key to dashes. */
export function Legend() {
  const communities = graph.value?.communities ?? [];
  const { folded, together } = view.value;
  return (
    <ul class="legend" aria-label="Key">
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

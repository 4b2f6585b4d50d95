import { draw } from "../scene/strokes";
import { canvasSize } from "../state/camera";
import { hovered } from "./pointer";

const mostLines = 6;
const gap = 14;

export function Tooltip() {
  const target = hovered.value;
  if (!target) return null;
  const { width, height } = canvasSize.value;
  const { x, y } = target.at;
  const lines =
    "line" in target
      ? target.line.edge.sentences
      : [target.mark.node.name, ...target.mark.node.notes];
  const place = {
    ...(x < width / 2 ? { left: `${x + gap}px` } : { right: `${width - x + gap}px` }),
    ...(y < height / 2 ? { top: `${y + gap}px` } : { bottom: `${height - y + gap}px` }),
  };
  return (
    <>
      {"line" in target && (
        <svg class="cover" aria-hidden="true">
          <path class="hover" d={draw(target.line).shaft} />
        </svg>
      )}
      <div class="tooltip" style={place} aria-hidden="true">
        {lines.slice(0, mostLines).map((line) => (
          <p key={line}>{line}</p>
        ))}
        {lines.length > mostLines && <p>and {lines.length - mostLines} more</p>}
        {"mark" in target && (
          <p class="quiet">
            {target.mark.node.shape === "Community" ? "Click to unfold" : "Double-click to expand"}
          </p>
        )}
      </div>
    </>
  );
}

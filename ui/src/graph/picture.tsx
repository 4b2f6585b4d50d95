import { type Box, boxAround } from "../layout/geometry";
import type { Line, Mark } from "../scene/scene";
import { placeCaptions, type Surroundings } from "./captions";
import { CrowdEdges, Edge, EdgeCaption } from "./edges";
import type { Emphasis } from "./emphasis";
import { Hulls } from "./hulls";
import { placeLabels } from "./labels";
import { More, roomForMore } from "./more";
import { CrowdNodes, Node, NodeLabel } from "./nodes";

interface PictureProps {
  marks: Mark[];
  lines: Line[];
  canvas: Box;
  crowd: boolean;
  emphasis: Emphasis;
  selected: string[];
  pins: string[];
}

const mostLitInCrowd = 200;

export function Picture({ marks, lines, canvas, crowd, emphasis, selected, pins }: PictureProps) {
  const plain = emphasis.nodes.size === 0;
  const nodeTone = ({ node }: Mark) => (plain ? "" : emphasis.nodes.has(node.id) ? "lit" : "faded");
  const edgeTone = ({ edge }: Line) =>
    plain ? "" : emphasis.edges.has(edge.key) ? "lit" : "faded";
  const chosen = new Set(selected);
  const isSelected = ({ node }: Mark) => chosen.has(node.id);
  const isLit = (mark: Mark) => Number(nodeTone(mark) === "lit") + Number(isSelected(mark));

  const litLines = lines.filter((line) => edgeTone(line) === "lit");
  const detailed = crowd
    ? litLines.slice(0, mostLitInCrowd)
    : [...lines.filter((line) => edgeTone(line) !== "lit").reverse(), ...litLines.toReversed()];
  // Labels keep their sides as the emphasis moves, unless there is no room for all of them.
  let labels = crowd ? [] : placeLabels(marks, lines, canvas, false);
  if (labels.length < marks.length) {
    const litFirst = marks.toSorted((a, b) => isLit(b) - isLit(a));
    labels = placeLabels(litFirst, lines, canvas, crowd);
  }
  const captioned = crowd ? [] : plain ? lines : litLines;
  const surroundings: Surroundings = {
    words: labels.map(({ box }) => box),
    marks: marks.map((mark) => boxAround(mark, mark.radius + 3)),
    lines: captioned,
    canvas,
  };
  const alone = selected.length === 1 ? marks.find(isSelected) : undefined;
  const moreRoom = alone && roomForMore(alone, surroundings);
  if (moreRoom) surroundings.words.push(moreRoom);
  const captions = placeCaptions(captioned, surroundings);
  const labelled = new Set(labels.map(({ mark }) => mark));
  const standsOut = (mark: Mark): boolean =>
    !crowd || labelled.has(mark) || !!mark.node.camp || nodeTone(mark) === "lit";
  const tabStop = marks.find(isSelected) ?? marks.find(standsOut);

  return (
    <>
      {!crowd && <Hulls marks={marks} />}
      {crowd && <CrowdEdges lines={lines} />}
      <g>
        {detailed.map((line) => (
          <Edge key={line.edge.key} line={line} tone={edgeTone(line)} />
        ))}
      </g>
      {crowd && <CrowdNodes marks={marks.filter((mark) => !standsOut(mark))} faded={!plain} />}
      <g>
        {marks.filter(standsOut).map((mark) => (
          <Node
            key={mark.node.id}
            mark={mark}
            tone={nodeTone(mark)}
            selected={isSelected(mark)}
            pinned={pins.includes(mark.node.id)}
            tabStop={mark === tabStop}
          />
        ))}
      </g>
      <g aria-hidden="true">
        {captions.map((caption) => (
          <EdgeCaption key={caption.line.edge.key} caption={caption} />
        ))}
        {labels.map((placed) => (
          <NodeLabel key={placed.mark.node.id} placed={placed} tone={nodeTone(placed.mark)} />
        ))}
      </g>
      {alone && moreRoom && <More key={alone.node.id} id={alone.node.id} room={moreRoom} />}
    </>
  );
}

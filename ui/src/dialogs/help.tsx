import { info } from "../api/server";
import { openDialog } from "../parts/dialog";
import { StrokeGlyph } from "../parts/glyphs";

export type Help = readonly [keys: string, does: string];

const gestures: Help[] = [
  ["Double-click", "Expand a node"],
  ["Drag", "Move and pin a node"],
  ["Shift click", "Add to the selection"],
  ["Shift drag", "Select an area"],
  ["← ↑ → ↓", "Go from node to node"],
  ["Shift ←", "Move the node"],
  ["Enter", "Open the node"],
  ["Space", "Add it to the selection"],
  ["Y N J K", "In Review: yes, no, next, previous"],
];

const stances = [
  ["stated", "The article says it in its own voice."],
  ["reported", "The article gives it as what someone said."],
  ["alleged", "The article marks it as unproven."],
  ["denied", "Someone says that it is not so, and nobody that it is."],
] as const;

export function openHelp(shortcuts: Help[]): void {
  openDialog(
    "Help",
    <>
      <h3 class="rule">Reading a line</h3>
      <ul class="help-lines">
        {stances.map(([stance, meaning]) => (
          <li key={stance}>
            <StrokeGlyph stroke={stance} /> <b>{stance}</b> {meaning}
          </li>
        ))}
        <li>
          <StrokeGlyph stroke="reported" contested /> <b>contested</b> It is both asserted and
          denied.
        </li>
        <li>
          <StrokeGlyph stroke="stated" origins={4} /> <b>wider</b> More independent origins. Copies
          count once.
        </li>
      </ul>
      <p class="quiet">
        Colour gives a line’s family, as the key under the graph says. “+2” counts the pair’s other
        links.
      </p>
      <div class="two">
        <Keys title="Anywhere" help={shortcuts} />
        <Keys title="On the graph" help={gestures} />
      </div>
      <p class="empty">
        Hearsay {info.version} · <a href="notices.txt">Licences</a>
      </p>
    </>,
  );
}

function Keys({ title, help }: { title: string; help: Help[] }) {
  return (
    <div>
      <h3 class="rule">{title}</h3>
      <dl class="keys">
        {help.map(([keys, does]) => (
          <div key={keys}>
            <dt>
              <kbd>{keys}</kbd>
            </dt>
            <dd>{does}</dd>
          </div>
        ))}
      </dl>
    </div>
  );
}

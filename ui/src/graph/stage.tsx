import { IconButton } from "../parts/icon";
import { Failure, orFiltered } from "../parts/loaded";
import { startAgain } from "../state/actions";
import { arrangement, fitAll, isDrawing, layingOut } from "../state/arrangement";
import { zoomBy } from "../state/camera";
import { graphError, retryGraph } from "../state/graph";
import { Canvas } from "./canvas";
import { Headline } from "./headline";
import { Legend } from "./legend";

import { Tools } from "./tools";

/** The graph with its headline, tools and key. */
export function Stage() {
  const busy = isDrawing.value;
  return (
    <section class="stage" aria-label="Graph" aria-busy={busy}>
      <div class="stage-head">
        <Headline />
        <Tools />
      </div>
      <div class="stage-body">
        <Canvas />

        <Message busy={busy} />
      </div>
      <div class="stage-foot">
        <Legend />
        <div class="row tight">
          <IconButton icon="minus" label="Zoom out" onClick={() => zoomBy(1 / 1.5)} />
          <IconButton icon="plus" label="Zoom in" onClick={() => zoomBy(1.5)} />
          <IconButton icon="fit" label="Fit to the screen" onClick={fitAll} />
        </div>
      </div>
    </section>
  );
}

function Message({ busy }: { busy: boolean }) {
  const back = (
    <button type="button" onClick={startAgain}>
      Go to the first screen
    </button>
  );
  if (graphError.value) {
    return (
      <div class="stage-message">
        <Failure message={graphError.value} retry={retryGraph} />
        {back}
      </div>
    );
  }
  if (busy) return <p class="stage-busy">{layingOut.value ? "Laying out…" : "Loading…"}</p>;
  if (arrangement.value?.scene.nodes.length !== 0) return null;
  return (
    <div class="stage-message">
      <h3>Nothing to draw</h3>
      <p>{orFiltered("No link was read in these articles. Search for a name.", "link")}</p>
      {back}
    </div>
  );
}

import { computed, effect } from "@preact/signals";
import { useEffect, useLayoutEffect, useRef } from "preact/hooks";
import { boxAround } from "../layout/geometry";
import { isCrowd } from "../scene/scene";
import { arrangement, resize } from "../state/arrangement";
import { attachCamera, camera, canvasSize, restingCamera, reveal } from "../state/camera";
import { shownPath } from "../state/graph";
import { view } from "../state/navigation";
import { selectedIds } from "../state/view";
import { attachDrag, marquee } from "./drag";
import { emphasise } from "./emphasis";
import { onNodeKey } from "./keys";
import { Picture } from "./picture";
import { drawn, hovered, onClick, onDoubleClick, targetOf } from "./pointer";
import { project } from "./project";
import { Tooltip } from "./tooltip";

const crowded = computed(() => {
  const scene = arrangement.value?.scene;
  return scene !== undefined && isCrowd(scene.nodes.length, scene.edges.length);
});

/** A crowd is too costly to draw for each frame, so it is redrawn when the camera rests. */
const drawnCamera = computed(() => (crowded.value ? restingCamera.value : camera.value));
const subject = computed(() => view.value.subject);
const pins = computed(() => view.value.pins);

export function Canvas() {
  const canvas = useRef<HTMLDivElement>(null);
  useEffect(() => (canvas.current ? attach(canvas.current) : undefined), []);
  return (
    <div class="canvas" ref={canvas}>
      <Sheet />
      <Marquee />
      <Tooltip />
    </div>
  );
}

function attach(canvas: HTMLElement): () => void {
  attachDrag(canvas);
  attachCamera(canvas);
  canvas.onclick = (event) => onClick(event, canvas);
  canvas.ondblclick = (event) => onDoubleClick(event, canvas);
  canvas.onkeydown = (event) => onNodeKey(event, canvas);
  canvas.onpointermove = (event) => {
    hovered.value = event.buttons ? undefined : targetOf(event, canvas);
  };
  canvas.onpointerleave = canvas.onwheel = () => {
    hovered.value = undefined;
  };
  const observer = new ResizeObserver(() =>
    resize({ width: canvas.clientWidth, height: canvas.clientHeight }),
  );
  observer.observe(canvas);
  const stopRevealing = effect(() => {
    const [id, other] = subject.value.kind === "entities" ? subject.value.ids : [];
    const place = id && !other ? arrangement.peek()?.places.get(id) : undefined;
    if (place) reveal(place);
  });
  return () => {
    observer.disconnect();
    stopRevealing();
  };
}

function Sheet() {
  const sheet = useRef<HTMLDivElement>(null);
  const shown = arrangement.value;
  const lens = drawnCamera.value;
  const { width, height } = canvasSize.value;
  useLayoutEffect(
    () =>
      effect(() => {
        const { x, y, k } = camera.value;
        const scale = k / lens.k;
        const shift = `translate(${x - lens.x * scale}px,${y - lens.y * scale}px) scale(${scale})`;
        sheet.current?.style.setProperty("transform", crowded.value ? shift : "none");
      }),
    [lens],
  );

  const centre = { x: width / 2, y: height / 2 };
  const area = boxAround(centre, width * 0.65, height * 0.65);
  if (shown) Object.assign(drawn, project(shown.scene, shown.places, lens, area));
  return (
    <div class={crowded.value ? "sheet crowd" : "sheet"} ref={sheet}>
      <svg
        width={width}
        height={height}
        role="group"
        aria-label="Graph. Arrow keys move between entities."
      >
        {shown && (
          <Picture
            {...drawn}
            canvas={boxAround(centre, width / 2 - 2, height / 2 - 2)}
            crowd={isCrowd(drawn.marks.length, drawn.lines.length)}
            emphasis={emphasise(shown.scene, subject.value, shownPath.value)}
            selected={selectedIds(view.peek())}
            pins={pins.value}
          />
        )}
      </svg>
    </div>
  );
}

function Marquee() {
  if (!marquee.value) return null;
  const { left, top, right, bottom } = marquee.value;
  return (
    <svg class="cover" aria-hidden="true">
      <rect class="marquee" x={left} y={top} width={right - left} height={bottom - top} />
    </svg>
  );
}

import { IconButton } from "../parts/icon";
import { status } from "../state/store";
import { count, figure } from "../words/numbers";
import { type Intake, intake } from "./upload";

/** Shows the reading of dropped files, or of the paths that the server was started with. */
export function Progress() {
  const files = intake.value;
  const reading = status.value?.reading;
  if (files && files.done < files.total) {
    return (
      <Bar
        {...files}
        words={`Reading ${files.current} (${figure(files.done + 1)} of ${figure(files.total)})`}
      />
    );
  }
  if (files) return <Outcome {...files} />;
  if (!reading?.running) return null;
  return (
    <Bar {...reading} words={`Reading: ${count(status.value?.documents ?? 0, "article")} so far`} />
  );
}

function Bar({ words, done, total }: { words: string; done: number; total: number }) {
  return (
    <div class="card" role="status">
      <p>{words}</p>
      {total > 1 ? (
        <progress aria-label="Read so far" value={done} max={total} />
      ) : (
        <progress aria-label="Reading" />
      )}
    </div>
  );
}

function Outcome({ added, unchanged, skipped, warnings }: Intake) {
  const parts = [
    `Read ${count(added, "new article")}`,
    unchanged > 0 && `${figure(unchanged)} already here`,
    skipped.length > 0 && `skipped ${count(skipped.length, "input")}`,
  ];
  const dismiss = (): void => {
    intake.value = undefined;
  };
  return (
    <div class="card" role="status">
      <p class="row">
        <b class="grow">{parts.filter(Boolean).join("; ")}.</b>
        <IconButton icon="close" label="Dismiss" onClick={dismiss} />
      </p>
      <ul class="scrolling">
        {[...skipped, ...warnings].map(({ input, place, cause }, i) => (
          <li key={i}>
            <span class={i < skipped.length ? "alert" : ""}>
              {[input, place].filter(Boolean).join(", ")}
            </span>
            : {cause}
          </li>
        ))}
      </ul>
    </div>
  );
}

import { status } from "../state/store";
import { count, figure } from "../words/numbers";
import { Outcome } from "./outcome";
import { intake } from "./upload";

/** Shows the reading of dropped files, or of the paths that the server was started with, or a long decision. */
export function Progress() {
  const updating = status.value?.updating;
  if (updating?.running) {
    const words = `Applying a decision: ${figure(updating.done)} of ${count(updating.total, "article")}`;
    return <Bar {...updating} words={words} label="Updated so far" />;
  }
  const files = intake.value;
  const reading = status.value?.reading;
  const detail = reading?.running && reading.detail ? `, ${reading.detail}` : "";
  if (files && files.done < files.total) {
    const place =
      files.total > 1 ? ` (file ${figure(files.done + 1)} of ${figure(files.total)})` : "";
    const rows = reading?.running && (reading.total > 1 || reading.done > 1) ? reading : undefined;
    const within = rows
      ? `: ${figure(rows.done)}${rows.total > rows.done ? ` of ${figure(rows.total)}` : " so far"}`
      : "";
    return (
      <Bar
        {...(files.total === 1 && rows ? rows : files)}
        words={`Reading ${files.current}${place}${within}${detail}`}
      />
    );
  }
  if (files) return <Outcome {...files} />;
  if (!reading?.running) return null;
  return (
    <Bar
      {...reading}
      words={`Reading: ${count(status.value?.documents ?? 0, "article")} so far${detail}`}
    />
  );
}

interface BarProps {
  words: string;
  done: number;
  total: number;
  label?: string;
}

function Bar({ words, done, total, label = "Read so far" }: BarProps) {
  return (
    <div class="card" role="status">
      <p>{words}</p>
      {total > 1 ? (
        <progress aria-label={label} value={done} max={total} />
      ) : (
        <progress aria-label="Reading" />
      )}
    </div>
  );
}

import { useState } from "preact/hooks";
import { idsOf } from "../api/lookup";
import type { UploadOptions } from "../api/types";
import { Form, TextField } from "../parts/fields";
import { IconButton } from "../parts/icon";
import { decide, takeBack } from "../state/decide";
import { titleOf } from "../words/links";
import { count, figure } from "../words/numbers";
import { typedOptions } from "./options";
import type { Intake, Trouble } from "./upload";
import { intake, read, update } from "./upload";

/** What came of some files, with whatever the page can do about each trouble. */
export function Outcome({ added, unchanged, skipped, warnings, restorable, namesakes }: Intake) {
  const parts = [
    `Read ${count(added, "new article")}`,
    unchanged > 0 && `${figure(unchanged)} already here`,
    skipped.length > 0 && `skipped ${count(skipped.length, "input")}`,
  ];
  const dismiss = (): void => {
    intake.value = undefined;
  };
  const restore = async (decision: number): Promise<void> => {
    if (!(await takeBack(decision))) return;
    update((now) => ({
      restorable: now.restorable.filter((other) => other.decision !== decision),
    }));
  };
  const replace = async (): Promise<void> => {
    const reason = "Replaced by a newer file of the same name";
    if (await decide({ kind: "remove-document", documents: idsOf(namesakes), reason })) {
      update(() => ({ namesakes: [] }));
    }
  };
  return (
    <div class="card" role="status">
      <p class="row">
        <b class="grow">{parts.filter(Boolean).join("; ")}.</b>
        <IconButton icon="close" label="Dismiss" onClick={dismiss} />
      </p>
      <ul class="scrolling outcomes">
        {restorable.map(({ document, decision }) => (
          <li key={document.id}>
            You removed “{titleOf(document)}” earlier.{" "}
            <button type="button" onClick={() => restore(decision)}>
              Restore it
            </button>
          </li>
        ))}
        {namesakes[0] && (
          <li>
            A file of the same name gave{" "}
            {namesakes.length > 1
              ? count(namesakes.length, "older article")
              : `“${titleOf(namesakes[0])}”`}
            . Both versions count now.{" "}
            <button type="button" onClick={replace}>
              Replace the older
            </button>
          </li>
        )}
        {[...skipped, ...warnings].map((trouble, i) => (
          <li key={i}>
            <span class={i < skipped.length ? "alert" : ""}>
              {[trouble.input, trouble.place].filter(Boolean).join(", ")}
            </span>
            : {trouble.cause} <Remedy {...trouble} />
          </li>
        ))}
      </ul>
    </div>
  );
}

function Remedy({ option, from }: Trouble) {
  const [typed, setTyped] = useState("");
  const again = (options: UploadOptions) =>
    read([{ ...from, options: { ...from.options, ...options } }]);
  const offer = (label: string, options: UploadOptions) => (
    <button type="button" onClick={() => again(options)}>
      {label}
    </button>
  );
  switch (option) {
    case "anyLanguage":
      return offer("Read it all the same", { anyLanguage: true });
    case "dateOrder":
      return (
        <>
          {offer("The day comes first", { dateOrder: "dmy" })}{" "}
          {offer("The month comes first", { dateOrder: "mdy" })}
        </>
      );
    case "textColumn":
    case "encoding":
    case "ocrLanguage":
      return (
        <Form action="Read it again" onSubmit={() => again({ [option]: typed })}>
          <TextField {...typedOptions[option]} value={typed} onInput={setTyped} required />
        </Form>
      );
    default:
      return null;
  }
}

import type { ComponentChildren } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { info } from "../api/server";
import type { DecisionRequest } from "../api/types";
import { ReasonField } from "../parts/fields";
import { isTyping } from "../parts/typing";
import { useKept } from "../parts/use-kept";
import type { Pages } from "../parts/use-load";
import { decide } from "../state/decide";
import { figure } from "../words/numbers";

export interface Question {
  key: string;
  content: ComponentChildren;
  yes: DecisionRequest;
  no: DecisionRequest;
}

interface QueueProps {
  questions: Question[];
  /** How many are waiting, loaded or not, and how to load more. */
  list: Pick<Pages<unknown>, "extent" | "more">;
  yes: string;
  no: string;
  empty: string;
}

/** One question at a time, answered with a key. An answered one leaves, and the next takes its place. */
export function Queue({ questions, list, yes, no, empty }: QueueProps) {
  const [position, setPosition] = useKept("position", 0);
  const [reason, setReason] = useState("");
  const answered = useRef<Question["key"]>(undefined);
  const index = Math.min(position, questions.length - 1);
  const question = questions[index];
  if (answered.current !== question?.key) answered.current = undefined;

  const answer = async (side: "yes" | "no"): Promise<void> => {
    if (!question || info.readOnly || answered.current) return;
    answered.current = question.key;
    if (await decide({ ...question[side], reason })) setReason("");
    else answered.current = undefined;
  };
  const total = list.extent?.total ?? questions.length;
  const next = (): void => {
    if (index + 2 >= questions.length) list.more?.();
    setPosition(index + 1);
  };
  const controls: [key: string, label: string, act: () => void, possible: boolean][] = [
    ["Y", yes, () => answer("yes"), !info.readOnly],
    ["N", no, () => answer("no"), !info.readOnly],
    ["K", "Previous", () => setPosition(index - 1), index > 0],
    ["J", "Next", next, index < total - 1],
  ];
  useLayoutEffect(() => {
    const onKey = (event: KeyboardEvent): void => {
      if (isTyping(event) || event.repeat || event.ctrlKey || event.metaKey || event.altKey) return;
      controls.find(([key, , , possible]) => possible && key === event.key.toUpperCase())?.[2]();
    };
    addEventListener("keydown", onKey);
    return () => removeEventListener("keydown", onKey);
  });

  if (!question) return <p class="empty">{empty}</p>;
  return (
    <div class="queue">
      <div class="toolbar">
        {controls.map(([key, label, act, possible]) => (
          <button
            key={key}
            type="button"
            aria-keyshortcuts={key}
            disabled={!possible}
            onClick={act}
          >
            {label} <kbd>{key}</kbd>
          </button>
        ))}
        {!info.readOnly && <ReasonField value={reason} onInput={setReason} />}
      </div>
      <div aria-live="polite">
        <p class="kicker">
          {figure(index + 1)} of {figure(total)}
        </p>
        <div key={question.key}>{question.content}</div>
      </div>
    </div>
  );
}

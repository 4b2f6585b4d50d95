import { focusPanel } from "../panel/panel";
import type { Option } from "../parts/combobox";
import { ask } from "./actions";

export function questionOption(question: string, heading?: string): Option {
  return {
    heading,
    choose: () => {
      ask(question);
      focusPanel();
    },
    content: (
      <>
        <bdi class="grow question-option">{question}</bdi>
        <small>Ask</small>
      </>
    ),
  };
}

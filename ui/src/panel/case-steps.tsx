import type { Lookup } from "../api/lookup";
import type { CaseStep } from "../api/types";
import { evidenceOf, To } from "../parts/links";
import { spellDate } from "../words/dates";
import { capital } from "../words/links";
import { figure } from "../words/numbers";

/** A party's steps in order. Each leads to its quotes. */
export function CaseSteps({ steps, lookup }: { steps: CaseStep[]; lookup: Lookup }) {
  return (
    <ol class="case-steps">
      {steps.map((step, i) => (
        <CaseStepItem key={i} step={step} lookup={lookup} />
      ))}
    </ol>
  );
}

function CaseStepItem({ step, lookup }: { step: CaseStep; lookup: Lookup }) {
  const { act, phrase, status, date, reported, amount, by, claims } = step;
  const link = lookup.link(lookup.claim(claims[0])?.link);
  const words = status === "denied" ? <s>{phrase}</s> : capital(phrase);
  const facts = [
    status === "denied"
      ? "said not to have happened"
      : status !== "stated" && !phrase.includes(status) && status,
    by.length > 0 && `by ${by.map((id) => lookup.name(id)).join(", ")}`,
    amount && (amount.text ?? `${figure(amount.value)} ${amount.currency ?? ""}`),
    date ? spellDate(date) : reported && `in the news ${spellDate(reported)}`,
  ];
  return (
    <li class={act === "disputed" || act === "cleared" ? "answer" : ""}>
      <b>{link ? <To to={evidenceOf(link)}>{words}</To> : words}</b>{" "}
      <small>{facts.filter(Boolean).join(" · ")}</small>
    </li>
  );
}

/** Articles word one matter in many ways. The commonest come first. */
export function mainMatters(matters: string[]): string {
  const shown = matters.slice(0, 3).join("; ");
  return matters.length > 3 ? `${shown}; and ${matters.length - 3} more` : shown;
}

import { useState } from "preact/hooks";
import { vocabulary } from "../api/server";
import { closeDialog, openDialog } from "../parts/dialog";
import { CurrencyField, DateField, Form, NumberField, TextField } from "../parts/fields";
import { Icon } from "../parts/icon";
import { EntityPicker } from "../parts/picker";
import { spellDate } from "../words/dates";
import { figure, parseNumber } from "../words/numbers";
import type { End, Query, Reply, Step } from "./routes";

type Side = NonNullable<Step["find"]>;

interface FiltersProps {
  query: Query;
  reply: Reply;
  onChange(query: Query): void;
}

/** How a question was understood. Each part can be changed. */
export function Filters({ query, reply, onChange }: FiltersProps) {
  const { wants, steps } = query;
  const setStep = (index: number, step: Step): void => {
    const changed = steps.map((other, i) => (i === index ? step : other));
    const { find, subject, object, predicate } = changed.at(-1) ?? step;
    const joinsTwo = subject.id && object.id && !predicate;
    const lost = (wants === "entities" && !find) || (wants === "path" && !joinsTwo);
    const found = step.find && !steps[index]?.find && index === steps.length - 1;
    onChange({ wants: found ? "entities" : lost ? "claims" : wants, steps: changed });
  };
  const offered = Object.entries(wanted).filter(
    ([name]) => name === wants || (name !== "path" && (name !== "entities" || steps.at(-1)?.find)),
  );
  return (
    <section class="ask-filters" aria-label="How it was understood">
      <p class="row">
        <span class="quiet grow">Understood{reply.byModel && " by the language model"} as</span>
        <Choose
          label="What is asked"
          value={wants}
          choices={offered}
          onChange={(name) => onChange({ ...query, wants: name as Query["wants"] })}
        />
      </p>
      {steps.map((step, i) => (
        <StepFilters
          key={i}
          step={step}
          last={i === steps.length - 1}
          onChange={(changed) => setStep(i, changed)}
        />
      ))}
    </section>
  );
}

const wanted: Record<Query["wants"], string> = {
  entities: "Who or what",
  whether: "Whether",
  claims: "What is said",
  amounts: "How much",
  dates: "When",
  matters: "For what",
  sources: "Who says so",
  deniers: "Who denies it",
  path: "How connected",
};

interface ChooseProps {
  label: string;
  value: string;
  choices: string[][];
  onChange(value: string): void;
}

function Choose({ label, value, choices, onChange }: ChooseProps) {
  return (
    <select
      aria-label={label}
      value={value}
      onChange={({ currentTarget }) => {
        const chosen = currentTarget.value;
        currentTarget.value = value; // until the new answer comes, if one does
        onChange(chosen);
      }}
    >
      {choices.map(([choice, text]) => (
        <option key={choice} value={choice}>
          {text}
        </option>
      ))}
    </select>
  );
}

interface StepProps {
  step: Step;
  onChange(step: Step): void;
}

function linkChoices(): string[][] {
  const links = vocabulary.predicates.flatMap(({ name, phrase, acts }) => [
    [`${name}:`, phrase],
    ...acts.map((act) => [`${name}:${act.name}`, act.phrase]),
  ]);
  return [[":", "is linked to"], ...links];
}

function StepFilters({ step, last, onChange }: StepProps & { last: boolean }) {
  const { subject, object, predicate = "", act = "", find } = step;
  const setLink = (value: string): void => {
    const [name, kind] = value.split(":").map((part) => part || undefined);
    const link = { predicate: name, act: kind } as Pick<Step, "predicate" | "act">;
    onChange({ ...step, ...link, post: undefined, time: undefined });
  };
  const swap = (): void => {
    const other = find && (find === "subject" ? "object" : "subject");
    onChange({ ...step, subject: object, object: subject, find: other });
  };
  const oneEnded = predicate === "INVOLVED_IN" && act;
  return (
    <div class="ask-step">
      <EndFilter side="subject" step={step} last={last} onChange={onChange} />
      <Choose
        label="Link"
        value={`${predicate}:${act}`}
        choices={linkChoices()}
        onChange={setLink}
      />
      {!oneEnded && <EndFilter side="object" step={step} last={last} onChange={onChange} />}
      {conditions(step).map(([text, cleared]) => (
        <button
          key={text}
          type="button"
          aria-label={`Remove: ${text}`}
          onClick={() => onChange({ ...step, ...cleared })}
        >
          <bdi>{text}</bdi> <Icon name="close" />
        </button>
      ))}
      <span class="ask-tools">
        {!oneEnded && (
          <button type="button" class="text" onClick={swap}>
            Swap ends
          </button>
        )}
        <button
          type="button"
          class="text"
          onClick={() => openDialog("Narrow the question", <Narrow {...{ step, onChange }} />)}
        >
          Narrow…
        </button>
      </span>
    </div>
  );
}

const types = ["Person", "Organization", "Place", "Country", "Group"] as const;

function EndFilter({ side, step, last, onChange }: StepProps & { side: Side; last: boolean }) {
  const end = step[side];
  const asked = step.find === side;
  const label = side === "subject" ? "Subject" : "Object";
  if (end.previous) return <span class="ask-fixed">{asked ? "which of those" : "those"}</span>;
  const set = (to: End, find: boolean): void =>
    onChange({ ...step, [side]: to, find: find ? side : asked ? undefined : step.find });
  const pick = (): void => {
    const onPick = ({ id }: { id: string }): void => {
      closeDialog();
      set({ id }, false);
    };
    openDialog(label, <EntityPicker label="Name" onPick={onPick} />);
  };
  const named = end.name ? [["named", end.name]] : [];
  const open = [
    ["which:", "who or what"],
    ...types.map((t) => [`which:${t}`, `which ${lower(t)}`]),
  ];
  const any = end.type && !asked ? [[`any:${end.type}`, `any ${lower(end.type)}`]] : [];
  const given = [...named, ...any, ["any:", "anyone"], ["pick", "Choose a name…"]];
  const choose = (value: string): void => {
    const [how, type] = value.split(":");
    if (how === "pick") pick();
    else set({ type: types.find((t) => t === type) }, how === "which");
  };
  // An earlier step must go on finding something for the next.
  return (
    <Choose
      label={label}
      value={end.name ? "named" : `${asked ? "which" : "any"}:${end.type ?? ""}`}
      choices={last ? [...given, ...open] : asked ? open : given}
      onChange={choose}
    />
  );
}

const lower = (text: string): string => text.toLowerCase();

/** Each condition in words, with the change that takes it away. */
function conditions(step: Step): [string, Partial<Step>][] {
  const { from, to, leastAmount, mostAmount, currency = "" } = step;
  const sum = (value: number): string => `${currency} ${figure(value)}`.trim();
  const period = from === to ? `in ${spellDate(from)}` : "";
  const all: [unknown, string, Partial<Step>][] = [
    [step.post, `as ${step.post}`, { post: undefined }],
    [step.time, step.time === "former" ? "formerly" : "not ended", { time: undefined }],
    [step.matter, `over ${step.matter}`, { matter: undefined }],
    [from && period, period, { from: undefined, to: undefined }],
    [from && !period, `from ${spellDate(from)}`, { from: undefined }],
    [to && !period, `up to ${spellDate(to)}`, { to: undefined }],
    [
      leastAmount,
      `at least ${sum(leastAmount ?? 0)}`,
      { leastAmount: undefined, currency: mostAmount ? step.currency : undefined },
    ],
    [
      mostAmount,
      `at most ${sum(mostAmount ?? 0)}`,
      { mostAmount: undefined, currency: leastAmount ? step.currency : undefined },
    ],
    [currency && !leastAmount && !mostAmount, `in ${currency}`, { currency: undefined }],
    [step.source?.name, `according to ${step.source?.name}`, { source: undefined }],
    [step.denials, "denials only", { denials: undefined }],
  ];
  return all.filter(([set]) => set).map(([, text, cleared]) => [text, cleared]);
}

function Narrow({ step, onChange }: StepProps) {
  const [texts, setTexts] = useState({
    from: step.from ?? "",
    to: step.to ?? "",
    matter: step.matter ?? "",
    least: String(step.leastAmount ?? ""),
    most: String(step.mostAmount ?? ""),
    currency: step.currency ?? "",
    source: step.source?.name ?? "",
  });
  const field = (key: keyof typeof texts) => ({
    value: texts[key],
    onInput: (text: string) => setTexts({ ...texts, [key]: text }),
  });
  const submit = (): void => {
    const { from, to, matter, least, most, currency, source } = texts;
    closeDialog();
    onChange({
      ...step,
      from,
      to,
      matter: matter.trim(),
      leastAmount: parseNumber(least),
      mostAmount: parseNumber(most),
      currency: currency.trim().toUpperCase(),
      source: source === step.source?.name ? step.source : { name: source.trim() },
    });
  };
  return (
    <Form action="Ask again" onSubmit={submit}>
      <DateField label="From" {...field("from")} />
      <DateField label="Up to" {...field("to")} />
      <TextField label="Offence" placeholder="wire fraud" {...field("matter")} />
      <TextField label="According to" placeholder="A speaker or an outlet" {...field("source")} />
      <NumberField label="Least amount" {...field("least")} />
      <NumberField label="Most amount" {...field("most")} />
      <CurrencyField {...field("currency")} />
    </Form>
  );
}

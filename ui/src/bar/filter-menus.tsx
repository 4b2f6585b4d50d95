import { useState } from "preact/hooks";
import { idsOf } from "../api/lookup";
import { api } from "../api/routes";
import { vocabulary } from "../api/server";
import { Check, DateField, Form } from "../parts/fields";
import { Loaded } from "../parts/loaded";
import { EntityPicker } from "../parts/picker";
import { useLoad } from "../parts/use-load";
import { setFilter, toggled } from "../state/actions";
import { view } from "../state/navigation";
import { isDate, period } from "../words/dates";
import { figure, percent } from "../words/numbers";

interface Choice {
  value: string;
  name: string;
  size: number;
}

function Choices({ field, choices }: { field: "sources" | "outlets"; choices: Choice[] }) {
  const chosen = view.value.filter[field] ?? [];
  if (choices.length === 0) return <p class="empty">No {field} to choose from.</p>;
  return (
    <fieldset class="scrolling">
      <legend>Show only claims from</legend>
      {choices.map(({ value, name, size }) => (
        <Check
          key={value}
          checked={chosen.includes(value)}
          onChange={() => setFilter({ [field]: toggled(chosen, value) })}
        >
          <span class="grow">{name}</span>
          <small>{figure(size)}</small>
        </Check>
      ))}
    </fieldset>
  );
}

export function SourceFilter() {
  const { sources: chosen = [], ...others } = view.value.filter;
  const sources = useLoad(async () => {
    const [{ items }, picked] = await Promise.all([
      api.sources(others, { limit: 12 }),
      Promise.all(chosen.map(api.entity)),
    ]);
    const all = [
      ...items,
      ...picked
        .map(({ entity }, i) => ({ ...entity, id: chosen[i] ?? entity.id }))
        .filter(({ id }) => !idsOf(items).includes(id)),
    ];
    return [
      ...new Map(all.map(({ id, name, said }) => [id, { value: id, name, size: said }])).values(),
    ];
  }, [chosen, others]);
  return (
    <>
      <EntityPicker
        label="Find a source"
        onPick={({ id }) => setFilter({ sources: [...new Set([...chosen, id])] })}
      />
      <Loaded load={sources}>{(choices) => <Choices field="sources" choices={choices} />}</Loaded>
    </>
  );
}

export function OutletFilter() {
  const outlets = useLoad(api.outlets, []);
  return (
    <Loaded load={outlets}>
      {({ items }) => (
        <Choices
          field="outlets"
          choices={items.map(({ name, count }) => ({ value: name, name, size: count }))}
        />
      )}
    </Loaded>
  );
}

export function DateFilter() {
  const { filter } = view.value;
  const [from, setFrom] = useState(filter.from ?? "");
  const [to, setTo] = useState(filter.to ?? "");
  const backwards = isDate(from) && isDate(to) && period(from)[0] >= period(to)[1];
  return (
    <Form action="Apply" disabled={backwards} onSubmit={() => setFilter({ from, to })}>
      <DateField label="From" value={from} onInput={setFrom} />
      <DateField label="To" value={to} onInput={setTo} />
      {backwards && (
        <p class="alert" role="alert">
          The range ends before it starts.
        </p>
      )}
      <p class="quiet">A claim without a date of its own takes its article’s.</p>
    </Form>
  );
}

export function StrengthFilter() {
  const { defaultConfidence, lowestConfidence } = vocabulary;
  const { confidence = defaultConfidence, origins = 1, confirmed = false } = view.value.filter;
  return (
    <div class="form">
      <Slider
        label="Independent origins"
        range={{ min: 1, max: 10, step: 1 }}
        value={origins}
        spell={figure}
        onChange={(least) => setFilter({ origins: least > 1 ? least : undefined })}
      />
      <Slider
        label="Reader’s confidence"
        range={{ min: lowestConfidence, max: 0.95, step: 0.05 }}
        value={confidence}
        spell={percent}
        onChange={(least) =>
          setFilter({ confidence: least === defaultConfidence ? undefined : least })
        }
      />
      <Check checked={confirmed} onChange={() => setFilter({ confirmed: !confirmed })}>
        Only what I confirmed
      </Check>
    </div>
  );
}

interface SliderProps {
  label: string;
  range: { min: number; max: number; step: number };
  value: number;
  spell(value: number): string;
  onChange(value: number): void;
}

function Slider({ label, range, value, spell, onChange }: SliderProps) {
  const [sliding, setSliding] = useState<number>();
  return (
    <label class="field">
      {label}: at least {spell(sliding ?? value)}
      <input
        type="range"
        {...range}
        value={sliding ?? value}
        onInput={(event) => setSliding(event.currentTarget.valueAsNumber)}
        onChange={(event) => {
          setSliding(undefined);
          onChange(event.currentTarget.valueAsNumber);
        }}
      />
    </label>
  );
}

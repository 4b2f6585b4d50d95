import { useState } from "preact/hooks";
import { vocabulary } from "../api/server";
import { Check, CurrencyField, Form, NumberField } from "../parts/fields";
import { setFilter, toggled } from "../state/actions";
import { view } from "../state/navigation";
import { parseNumber } from "../words/numbers";

/** Filters by the kind of deed, the step of a case, and the amount. */
export function ActFilter() {
  const { acts: chosen = [], leastAmount, mostAmount, currency } = view.value.filter;
  const [least, setLeast] = useState(String(leastAmount ?? ""));
  const [most, setMost] = useState(String(mostAmount ?? ""));
  const [code, setCode] = useState(currency ?? "");
  const range = {
    leastAmount: parseNumber(least),
    mostAmount: parseNumber(most),
    currency: code.trim().toUpperCase(),
  };
  const backwards =
    !!range.leastAmount && !!range.mostAmount && range.leastAmount > range.mostAmount;
  const { predicates, steps } = vocabulary;
  const deeds = predicates
    .flatMap(({ acts }) => acts)
    .filter(({ name }) => !steps.some((step) => step.name === name));
  return (
    <>
      <div class="two acts">
        {Object.entries({ Deed: deeds, "Step of a case": steps }).map(([title, acts]) => (
          <fieldset key={title}>
            <legend>{title}</legend>
            {acts.map(({ name, phrase }) => (
              <Check
                key={name}
                checked={chosen.includes(name)}
                onChange={() => setFilter({ acts: toggled(chosen, name) })}
              >
                {phrase}
              </Check>
            ))}
          </fieldset>
        ))}
      </div>
      <Form action="Apply" onSubmit={() => setFilter(range)}>
        <div class="two three">
          <NumberField label="Amount, at least" value={least} onInput={setLeast} />
          <NumberField
            label="At most"
            value={most}
            onInput={setMost}
            fault={backwards ? "The range ends before it starts." : ""}
          />
          <CurrencyField value={code} onInput={setCode} />
        </div>
      </Form>
    </>
  );
}

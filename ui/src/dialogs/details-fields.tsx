import { useState } from "preact/hooks";
import type { Act, Claim, DecisionRequest, Predicate } from "../api/types";
import { CurrencyField, NumberField, SelectField, TextField } from "../parts/fields";
import { predicateOf } from "../words/links";
import { figure, parseNumber } from "../words/numbers";

/** A claim's act, sum, share and matter, as they are typed. */
export interface Details {
  act: string;
  amount: string;
  currency: string;
  share: string;
  matter: string;
}

export function detailsOf({ act, amount, share, matter }: Partial<Claim>): Details {
  return {
    act: act ?? "",
    amount: amount ? figure(amount.value) : "",
    currency: amount?.currency ?? "",
    share: String(share ?? ""),
    matter: matter ?? "",
  };
}

/** The details as a decision takes them. An unchanged sum keeps the article's own words. */
export function detailsRequest(
  details: Details,
  before?: Claim,
): Pick<DecisionRequest, "act" | "amount" | "share" | "matter"> {
  const [value, currency] = [
    parseNumber(details.amount),
    details.currency.trim().toUpperCase() || undefined,
  ];
  const same = before?.amount?.value === value && before?.amount?.currency === currency;
  return {
    act: (details.act || undefined) as Act | undefined,
    amount: value ? { value, currency, text: same ? before?.amount?.text : undefined } : undefined,
    share: parseNumber(details.share),
    matter: details.matter.trim() || undefined,
  };
}

interface DetailsFieldsProps {
  predicate: Predicate;
  details: Details;
  onChange(details: Details): void;
}

/** They show for a predicate about money or law, and wherever the claim has one already. */
export function DetailsFields({ predicate, details, onChange }: DetailsFieldsProps) {
  const { acts = [], family } = predicateOf(predicate) ?? {};
  const [filled] = useState(Object.values(details).some(Boolean));
  if (acts.length === 0 && family !== "money" && !filled) return null;
  const bound = (field: keyof Details) => ({
    value: details[field],
    onInput: (value: string) => onChange({ ...details, [field]: value }),
  });
  const tooLarge = (parseNumber(details.share) ?? 0) > 100;
  return (
    <>
      <div class="two">
        <SelectField
          label="Act or step"
          {...bound("act")}
          choices={[["", "not said"], ...acts.map(({ name, phrase }) => [name, phrase] as const)]}
        />
        <TextField label="Matter" {...bound("matter")} placeholder="wire fraud" />
      </div>
      <div class="two three">
        <NumberField label="Amount" {...bound("amount")} />
        <CurrencyField {...bound("currency")} />
        <NumberField
          label="Share, in per cent"
          {...bound("share")}
          fault={tooLarge ? "A share is at most 100." : ""}
        />
      </div>
    </>
  );
}

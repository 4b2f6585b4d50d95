import type { ComponentChildren } from "preact";
import { isDate } from "../words/dates";
import { parseNumber } from "../words/numbers";

interface CheckProps {
  checked: boolean;
  /** The name of its group of radio buttons. Without one it is a checkbox. */
  radio?: string;
  onChange(): void;
  children: ComponentChildren;
}

export function Check({ radio, children, ...rest }: CheckProps) {
  return (
    <label class="check">
      <input {...(radio ? { type: "radio", name: radio } : { type: "checkbox" })} {...rest} />
      {children}
    </label>
  );
}

interface FieldProps {
  label: string;
  value: string;
  onInput(value: string): void;
}

interface TextProps extends FieldProps {
  required?: boolean;
  placeholder?: string;
  /** What is wrong with the value. Its form cannot be sent until that is mended. */
  fault?: string;
}

export function TextField({ label, onInput, fault = "", ...rest }: TextProps) {
  return (
    <label class="field">
      {label}
      <input
        type="text"
        dir="auto"
        ref={(input) => input?.setCustomValidity(fault)}
        onInput={(e) => onInput(e.currentTarget.value)}
        {...rest}
      />
    </label>
  );
}

export function DateField(props: FieldProps) {
  const fault =
    props.value && !isDate(props.value)
      ? `There is no date “${props.value}”. Give YYYY, YYYY-MM or YYYY-MM-DD.`
      : "";
  return <TextField {...props} fault={fault} placeholder="YYYY, YYYY-MM or YYYY-MM-DD" />;
}

export function NumberField({ fault, ...props }: TextProps) {
  const unread = Number.isNaN(parseNumber(props.value));
  return (
    <TextField {...props} fault={unread ? "Give a number, such as 250,000 or 19.5." : fault} />
  );
}

export function CurrencyField(props: Omit<FieldProps, "label">) {
  const coded = /^([a-z]{3})?$/i.test(props.value.trim());
  const fault = coded ? "" : "Give a code of three letters, such as USD.";
  return <TextField {...props} label="Currency" placeholder="USD" fault={fault} />;
}

export function ReasonField(props: Omit<FieldProps, "label">) {
  return <TextField {...props} label="Reason, for the log (optional)" />;
}

type Choice = readonly [value: string, text: string];

export function SelectField({
  label,
  value,
  onInput,
  choices,
}: FieldProps & { choices: Choice[] }) {
  return (
    <label class="field">
      {label}
      <select value={value} onChange={(event) => onInput(event.currentTarget.value)}>
        {choices.map(([choice, text]) => (
          <option key={choice} value={choice}>
            {text}
          </option>
        ))}
      </select>
    </label>
  );
}

interface FormProps {
  action: string;
  disabled?: boolean;
  onSubmit(): void;
  children: ComponentChildren;
}

export function Form({ action, disabled, onSubmit, children }: FormProps) {
  const submit = (event: Event): void => {
    event.preventDefault();
    onSubmit();
  };
  return (
    <form class="form" onSubmit={submit}>
      {children}
      <button type="submit" class="primary" disabled={disabled}>
        {action}
      </button>
    </form>
  );
}

/** Asks for files with the browser's own dialog. */
export function chooseFiles(options: { multiple?: boolean }, take: (files: File[]) => void): void {
  const input = Object.assign(document.createElement("input"), { type: "file", ...options });
  input.onchange = () => take([...(input.files ?? [])]);
  input.click();
}

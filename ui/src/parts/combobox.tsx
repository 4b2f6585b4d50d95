import type { ComponentChildren } from "preact";
import { useEffect, useId, useRef, useState } from "preact/hooks";
import { messageOf } from "../state/notice";

export interface Option {
  content: ComponentChildren;
  /** A heading to show above it. */
  heading?: string;
  choose(): void;
}

interface ComboboxProps {
  label: string;
  placeholder: string;
  id?: string;
  find(text: string): Promise<Option[]>;
}

const pauseMs = 70;

/** A search box with a list of what it finds. Enter takes the best match for what has been typed. */
export function Combobox({ label, placeholder, id, find }: ComboboxProps) {
  const list = useId();
  const [text, setText] = useState("");
  const [found, setFound] = useState<{ text: string; options: Option[]; error?: string }>();
  const [active, setActive] = useState(0);
  const [focused, setFocused] = useState(false);
  const impatient = useRef(false);

  const choose = (option: Option | undefined): void => {
    if (!option) return;
    setText("");
    setFound(undefined);
    option.choose();
  };

  useEffect(() => {
    if (!text.trim()) return setFound(undefined);
    let current = true;
    const search = async (): Promise<void> => {
      const options = await find(text.trim());
      if (!current) return;
      setFound({ text, options });
      setActive(0);
      if (impatient.current) choose(options[0]);
      impatient.current = false;
    };
    const fail = (error: unknown) =>
      current && setFound({ text, options: [], error: messageOf(error) });
    const timer = setTimeout(() => search().catch(fail), pauseMs);
    return () => {
      current = false;
      clearTimeout(timer);
    };
  }, [text]);

  const options = found?.options ?? [];
  const onKeyDown = (event: KeyboardEvent & { currentTarget: HTMLInputElement }): void => {
    const typed = event.currentTarget.value;
    if (!typed || event.isComposing) return;
    if (event.key === "ArrowDown") setActive(Math.min(options.length - 1, active + 1));
    else if (event.key === "ArrowUp") setActive(Math.max(0, active - 1));
    else if (event.key === "Escape") setText("");
    else if (event.key !== "Enter") return;
    else if (found?.text === typed) choose(options[active]);
    else impatient.current = true;
    event.preventDefault();
    event.stopPropagation();
  };

  const expanded = focused && options.length > 0;
  return (
    <div class="combobox">
      <input
        id={id}
        type="text"
        role="combobox"
        aria-label={label}
        aria-autocomplete="list"
        aria-expanded={expanded}
        aria-controls={expanded ? list : undefined}
        aria-activedescendant={expanded ? `${list}-${active}` : undefined}
        autocomplete="off"
        spellcheck={false}
        maxLength={200}
        placeholder={placeholder}
        value={text}
        onInput={(event) => {
          impatient.current = false;
          setText(event.currentTarget.value);
        }}
        onKeyDown={onKeyDown}
        onFocus={() => setFocused(true)}
        onBlur={() => setFocused(false)}
      />
      {expanded && (
        <div class="options" id={list} role="listbox" aria-label={label}>
          {options.map((option, i) => (
            <div
              key={i}
              id={`${list}-${i}`}
              role="option"
              tabIndex={-1}
              aria-selected={i === active}
              data-heading={option.heading}
              onMouseDown={(event) => {
                event.preventDefault();
                choose(option);
              }}
            >
              <div class="option">{option.content}</div>
            </div>
          ))}
        </div>
      )}
      {focused && found && options.length === 0 && (
        <p class="options empty" role="status">
          {found.error ?? "Nothing found. Try fewer letters, or another spelling."}
        </p>
      )}
    </div>
  );
}

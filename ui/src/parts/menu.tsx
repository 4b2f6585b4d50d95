import type { ComponentChildren } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import { Icon } from "./icon";

interface MenuProps {
  label: string;
  /** Whether something inside it is switched on. */
  active?: boolean;
  /** Whether it opens towards the left. */
  end?: boolean;
  children: ComponentChildren;
}

/** A button that discloses some controls. Escape closes it, and so does leaving it. */
export function Menu({ label, active, end, children }: MenuProps) {
  const [open, setOpen] = useState(false);
  const menu = useRef<HTMLDivElement>(null);
  useEffect(() => {
    const element = menu.current;
    if (!open || !element) return;
    const listening = new AbortController();
    const { signal } = listening;
    const close = (event: Event): void => {
      event.stopPropagation();
      setOpen(false);
      if (element.contains(document.activeElement)) element.querySelector("button")?.focus();
    };
    const leave = ({ target }: Event) => element.contains(target as Node) || setOpen(false);
    addEventListener("pointerdown", leave, { signal, capture: true });
    addEventListener("focusin", leave, { signal });
    element.addEventListener("keydown", (e) => e.key === "Escape" && close(e), { signal });
    element.addEventListener("click", (e) => isItem(e.target) && close(e), { signal });
    return () => listening.abort();
  }, [open]);
  return (
    <div class="menu" ref={menu}>
      <button
        type="button"
        class={active ? "flat active" : "flat"}
        aria-expanded={open}
        onClick={() => setOpen(!open)}
      >
        {label}
        <Icon name="down" />
      </button>
      {open && <div class={end ? "menu-body end" : "menu-body"}>{children}</div>}
    </div>
  );
}

function isItem(target: EventTarget | null): boolean {
  return target instanceof Element && target.closest(".menu-item") !== null;
}

interface MenuItemProps {
  current?: boolean;
  onClick(): void;
  children: ComponentChildren;
}

export function MenuItem({ current, onClick, children }: MenuItemProps) {
  return (
    <button type="button" class="menu-item" aria-current={current} onClick={onClick}>
      {children}
    </button>
  );
}

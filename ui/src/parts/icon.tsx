const drawings = {
  search: "M11 11l3.5 3.5M12 7A5 5 0 1 1 2 7a5 5 0 0 1 10 0",
  undo: "M5.5 3l-3 3 3 3M3 6h6.5a3.5 3.5 0 0 1 0 7H6",
  redo: "M10.5 3l3 3-3 3M13 6H6.5a3.5 3.5 0 0 0 0 7H10",
  plus: "M8 3v10M3 8h10",
  minus: "M3 8h10",
  fit: "M2.5 6V2.5H6M10 2.5h3.5V6M13.5 10v3.5H10M6 13.5H2.5V10",
  back: "M7.5 3.5L3 8l4.5 4.5M3 8h10",
  close: "M4 4l8 8M12 4l-8 8",
  down: "M4.5 6.5L8 10l3.5-3.5",
  up: "M4.5 9.5L8 6l3.5 3.5",
  help: "M5.5 5.5a2.5 2.5 0 1 1 3.8 2.1C8.5 8.1 8 8.6 8 9.8M8 12.8v.1",
  theme: "M8 2.5a5.5 5.5 0 1 0 0 11 5.5 5.5 0 0 0 0-11v11M9.5 3v10M11 3.8v8.4M12.3 5v6",
};

export function Icon({ name }: { name: keyof typeof drawings }) {
  return (
    <svg class="icon" viewBox="0 0 16 16" aria-hidden="true">
      <path d={drawings[name]} />
    </svg>
  );
}

interface IconButtonProps {
  icon: keyof typeof drawings;
  label: string;
  hint?: string;
  disabled?: boolean;
  onClick(): void;
}

export function IconButton({ icon, label, hint, ...rest }: IconButtonProps) {
  return (
    <button type="button" class="flat square" aria-label={label} title={hint ?? label} {...rest}>
      <Icon name={icon} />
    </button>
  );
}

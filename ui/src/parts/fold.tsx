import type { ComponentChildren } from "preact";
import { useKept } from "./use-kept";

interface FoldProps {
  /** Tells it from the other folds of its pane. */
  id: string;
  summary: string;
  open?: boolean;
  children: ComponentChildren;
}

/** Its content is drawn only while it is open, since a story may have hundreds of copies. */
export function Fold({ id, summary, open: initially = false, children }: FoldProps) {
  const [open, setOpen] = useKept(`fold ${id}`, initially);
  return (
    <details open={open} onToggle={({ currentTarget }) => setOpen(currentTarget.open)}>
      <summary>{summary}</summary>
      {open && children}
    </details>
  );
}

import { signal } from "@preact/signals";
import type { ComponentChildren } from "preact";
import { useEffect, useRef } from "preact/hooks";
import { dismiss, notice } from "../state/notice";
import { IconButton } from "./icon";

const shown = signal<{ title: string; body: ComponentChildren } | undefined>(undefined);

export function openDialog(title: string, body: ComponentChildren): void {
  dismiss();
  shown.value = { title, body };
}

/** Closes the dialog once its work has succeeded; a failure shows inside it. */
export async function closeAfter(work: Promise<boolean>): Promise<void> {
  if (await work) closeDialog();
}

export function closeDialog(): void {
  document.querySelector("dialog")?.close();
}

export function DialogHost() {
  const dialog = useRef<HTMLDialogElement>(null);
  const content = shown.value;
  useEffect(() => {
    if (!content) return;
    if (!dialog.current?.open) dialog.current?.showModal();
    dialog.current
      ?.querySelector<HTMLElement>(".dialog-body :is(input, select, textarea)")
      ?.focus();
  }, [content]);
  if (!content) return null;
  const forget = (): void => {
    shown.value = undefined;
  };
  return (
    <dialog ref={dialog} aria-labelledby="dialog-title" onClose={forget}>
      <div class="dialog-head">
        <h2 id="dialog-title">{content.title}</h2>
        <IconButton icon="close" label="Close" onClick={closeDialog} />
      </div>
      <div class="dialog-body">
        {content.body}
        {notice.value?.failed && (
          <p class="failure" role="alert">
            {notice.value.text}
          </p>
        )}
      </div>
    </dialog>
  );
}

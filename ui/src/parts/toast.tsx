import { dismiss, notice } from "../state/notice";
import { undo } from "../state/undo";
import { IconButton } from "./icon";

export function Toast() {
  const shown = notice.value;
  return (
    <div role="status">
      {shown && (
        <p class={shown.failed ? "card toast failed" : "card toast"}>
          <span class="grow">{shown.text}</span>
          {shown.undoable && (
            <button type="button" class="text" onClick={undo}>
              Undo this
            </button>
          )}
          <IconButton icon="close" label="Dismiss" onClick={dismiss} />
        </p>
      )}
    </div>
  );
}

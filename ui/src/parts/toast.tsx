import { dismiss, hold, notice } from "../state/notice";
import { IconButton } from "./icon";

export function Toast() {
  const shown = notice.value;
  return (
    <div role="status">
      {shown && (
        <p class={shown.failed ? "card toast failed" : "card toast"}>
          <span class="grow">{shown.text}</span>
          {shown.offer && (
            <button
              type="button"
              class="text"
              onClick={shown.offer.act}
              onPointerEnter={hold}
              onFocus={hold}
            >
              {shown.offer.label}
            </button>
          )}
          <IconButton icon="close" label="Dismiss" onClick={dismiss} />
        </p>
      )}
    </div>
  );
}

import { IconButton } from "../parts/icon";
import { done, redo, undo, undone } from "../state/undo";

export function History() {
  const [last, next] = [done.value.at(-1), undone.value.at(-1)];
  return (
    <div class="row tight">
      <IconButton
        icon="undo"
        label="Undo"
        hint={last && `Undo: ${last.label}`}
        disabled={!last}
        onClick={undo}
      />
      <IconButton
        icon="redo"
        label="Redo"
        hint={next && `Redo: ${next.label}`}
        disabled={!next}
        onClick={redo}
      />
    </div>
  );
}

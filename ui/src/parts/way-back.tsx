import type { ComponentChildren } from "preact";
import { info } from "../api/server";
import { takeBack } from "../state/decide";

interface WayBackProps {
  /** The decision that took the thing away, if one did. */
  decision: number | undefined;
  action: string;
  children: ComponentChildren;
}

export function WayBack({ decision, action, children }: WayBackProps) {
  if (!decision) return null;
  return (
    <p class="note row">
      <span class="grow">{children}</span>
      {!info.readOnly && (
        <button type="button" onClick={() => takeBack(decision)}>
          {action}
        </button>
      )}
    </p>
  );
}

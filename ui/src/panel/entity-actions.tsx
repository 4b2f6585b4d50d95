import { info } from "../api/server";
import type { Entity } from "../api/types";
import { chooseCamp } from "../dialogs/camp";
import { addLink } from "../dialogs/claim";
import { mergeEntity, renameEntity, retypeEntity } from "../dialogs/identity";
import { splitEntity } from "../dialogs/split";
import { closeDialog, openDialog } from "../parts/dialog";
import { Menu, MenuItem } from "../parts/menu";
import { EntityPicker } from "../parts/picker";
import { expand, hide, showNeighbourhood, togglePinned } from "../state/actions";
import { decide } from "../state/decide";
import { go, view } from "../state/navigation";
import { pathBetween } from "../state/view";
import { FollowButton } from "./follow";
import { addNote } from "./notes";

export function showPath(from: string, to: string): void {
  go({ subject: pathBetween(from, to) });
}

function askForPath({ id, name }: Entity): void {
  const pick = (other: Entity): void => {
    closeDialog();
    showPath(id, other.id);
  };
  openDialog(
    `Find a path from ${name}`,
    <EntityPicker label="Path to" except={id} onPick={pick} />,
  );
}

export function EntityActions({ entity }: { entity: Entity }) {
  const { id } = entity;
  return (
    <div class="actions">
      <button type="button" onClick={() => showNeighbourhood(id)}>
        Neighbourhood
      </button>
      <button type="button" onClick={() => askForPath(entity)}>
        Path to…
      </button>
      {!info.readOnly && (
        <button type="button" onClick={() => mergeEntity(entity)}>
          Merge into…
        </button>
      )}
      <FollowButton kind="entity" what={id} />
      <Menu label="More" end>
        <MenuItem onClick={() => expand(id)}>Expand</MenuItem>
        <MenuItem onClick={() => togglePinned([id])}>
          {view.value.pins.includes(id) ? "Unpin" : "Pin"}
        </MenuItem>
        <MenuItem onClick={() => chooseCamp([id])}>Put in a camp…</MenuItem>
        <MenuItem onClick={() => hide([id])}>Hide from this view</MenuItem>
        {!info.readOnly && (
          <>
            <hr />
            <MenuItem onClick={() => addNote({ entity: id })}>Add a note…</MenuItem>
            <MenuItem onClick={() => addLink({ subject: entity })}>Add a link…</MenuItem>
            <MenuItem onClick={() => renameEntity(entity)}>Rename…</MenuItem>
            <MenuItem onClick={() => retypeEntity(entity)}>Change its type…</MenuItem>
            <MenuItem onClick={() => splitEntity(entity)}>Split…</MenuItem>
            {!entity.hidden && (
              <MenuItem onClick={() => decide({ kind: "hide", entities: [id] })}>
                Hide everywhere
              </MenuItem>
            )}
          </>
        )}
      </Menu>
    </div>
  );
}

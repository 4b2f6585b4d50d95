import { api } from "../api/routes";
import type { Entity } from "../api/types";
import { kindOf } from "../words/links";
import { count } from "../words/numbers";
import { Combobox, type Option } from "./combobox";
import { TypeGlyph } from "./glyphs";

export function entityOption(entity: Entity, choose: (entity: Entity) => void): Option {
  return {
    choose: () => choose(entity),
    content: (
      <>
        <TypeGlyph type={entity.type} />
        <span class="grow">
          <b>{entity.name}</b>{" "}
          <span class="quiet">{entity.caption ?? entity.aliases.slice(0, 2).join(", ")}</span>
        </span>
        <small>
          {kindOf(entity)}, {count(entity.documents, "article")}
        </small>
      </>
    ),
  };
}

interface PickerProps {
  label: string;
  /** An entity that cannot be picked. */
  except?: string;
  /** Options to offer after the entities that were found. */
  further?(text: string): Option[];
  onPick(entity: Entity): void;
}

export function EntityPicker({ label, except, further, onPick }: PickerProps) {
  const find = async (text: string): Promise<Option[]> => {
    const { entities } = await api.search(text);
    const options = entities.filter(({ id }) => id !== except).map((e) => entityOption(e, onPick));
    return [...options, ...(further?.(text) ?? [])];
  };
  return (
    <div class="field">
      <span aria-hidden="true">{label}</span>
      <Combobox label={label} placeholder="Type a name" find={find} />
    </div>
  );
}

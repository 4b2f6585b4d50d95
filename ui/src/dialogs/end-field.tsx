import { useEffect, useRef } from "preact/hooks";
import type { End, EntityType } from "../api/types";
import type { Option } from "../parts/combobox";
import { TypeGlyph } from "../parts/glyphs";
import { IconButton } from "../parts/icon";
import { EntityPicker } from "../parts/picker";

/** An entity of the graph, or, without an id, one to be made. */
export interface Party {
  id?: string;
  name: string;
  type: EntityType;
}

export function endOf(party: Party | undefined): End | undefined {
  return party && (party.id ? { id: party.id } : { name: party.name, type: party.type });
}

const newTypes: EntityType[] = ["Person", "Organization", "Place", "Group"];

interface EndFieldProps {
  label: string;
  party: Party | undefined;
  onChange(party: Party | undefined): void;
}

export function EndField({ label, party, onChange }: EndFieldProps) {
  const field = useRef<HTMLDivElement>(null);
  const touched = useRef(false);
  useEffect(() => {
    if (touched.current) field.current?.querySelector<HTMLElement>("input, button")?.focus();
  }, [party]);
  const set = (next: Party | undefined): void => {
    touched.current = true;
    onChange(next);
  };
  const create = (name: string): Option[] =>
    newTypes.map((type) => ({
      content: `New ${type.toLowerCase()}: ${name}`,
      choose: () => set({ name, type }),
    }));
  return (
    <div ref={field}>
      {party ? (
        <div class="field">
          {label}
          <span class="chosen">
            <TypeGlyph type={party.type} />
            <bdi class="grow">{party.name}</bdi>
            <IconButton icon="close" label={`Change ${label}`} onClick={() => set(undefined)} />
          </span>
        </div>
      ) : (
        <EntityPicker label={label} further={create} onPick={set} />
      )}
    </div>
  );
}

import { useState } from "preact/hooks";
import { closeDialog, openDialog } from "../parts/dialog";
import { Check, Form, TextField } from "../parts/fields";
import { Swatch } from "../parts/glyphs";
import { campColours } from "../scene/colours";
import { freeColour, joinCamp, leaveCamps } from "../state/camps";
import { view } from "../state/navigation";
import type { Camp } from "../state/view";
import { count } from "../words/numbers";

export function chooseCamp(ids: string[]): void {
  openDialog(`Put ${count(ids.length, "entity")} in a camp`, <CampForm ids={ids} />);
}

function CampForm({ ids }: { ids: string[] }) {
  const { camps } = view.value;
  const whole = camps.find(({ members }) => members.every((id) => ids.includes(id)));
  const [name, setName] = useState(whole?.name ?? "");
  const [colour, setColour] = useState(whole?.colour ?? freeColour());
  const join = (camp: Omit<Camp, "members">): void => {
    joinCamp({ ...camp, members: ids });
    closeDialog();
  };
  const leave = (): void => {
    leaveCamps(ids);
    closeDialog();
  };
  return (
    <Form
      action="Put in this camp"
      disabled={!name.trim()}
      onSubmit={() => join({ name: name.trim(), colour })}
    >
      {camps.length > 0 && (
        <fieldset class="actions">
          <legend>A camp of this view</legend>
          {camps.map((camp) => (
            <button key={camp.name} type="button" onClick={() => join(camp)}>
              <Swatch colour={camp.colour} />
              {camp.name}
            </button>
          ))}
          <button type="button" onClick={leave}>
            No camp
          </button>
        </fieldset>
      )}
      <TextField label="Name" value={name} onInput={setName} />
      <fieldset class="actions">
        <legend>Colour</legend>
        {campColours.map(({ name }, index) => (
          <Check
            key={name}
            radio="colour"
            checked={index === colour}
            onChange={() => setColour(index)}
          >
            <Swatch colour={index} />
            {name}
          </Check>
        ))}
      </fieldset>
      <p class="quiet">A camp is your own reading. It stays in this view and its exports.</p>
    </Form>
  );
}

import { useState } from "preact/hooks";
import { idsOf } from "../api/lookup";
import { vocabulary } from "../api/server";
import type { DecisionRequest, Entity, EntityType } from "../api/types";
import { closeAfter, closeDialog, openDialog } from "../parts/dialog";
import { Form, ReasonField, SelectField, TextField } from "../parts/fields";
import { EntityPicker } from "../parts/picker";
import { entities } from "../state/actions";
import { decide } from "../state/decide";
import { go } from "../state/navigation";

interface Props {
  entity: Entity;
}

export function mergeEntity(entity: Entity): void {
  openDialog(`Merge ${entity.name}`, <MergeForm entity={entity} />);
}

export function renameEntity(entity: Entity): void {
  openDialog(`Rename ${entity.name}`, <RenameForm entity={entity} />);
}

export function retypeEntity(entity: Entity): void {
  openDialog(`Change the type of ${entity.name}`, <RetypeForm entity={entity} />);
}

/** Makes entities one, under the first. If their types differ it asks, since that is mostly a slip. */
export function merge(members: Entity[], reason = ""): void {
  const [survivor] = members;
  const other = members.find(({ type }) => type !== survivor?.type);
  const proceed = async (): Promise<void> => {
    if (!(await decide({ kind: "merge", entities: idsOf(members), reason }))) return;
    closeDialog();
    go({ subject: entities(idsOf(members).slice(0, 1)) });
  };
  if (!survivor || !other) return void proceed();
  openDialog(
    "Merge things of different types?",
    <Form action="Merge all the same" onSubmit={proceed}>
      <p>
        <b>{other.name}</b> is of the type {other.type}, and <b>{survivor.name}</b> of the type{" "}
        {survivor.type}. All that is said of the one would be said of the other.
      </p>
    </Form>,
  );
}

function MergeForm({ entity }: Props) {
  const [reason, setReason] = useState("");
  return (
    <div class="form">
      <EntityPicker
        label="Merge into"
        except={entity.id}
        onPick={(survivor) => merge([survivor, entity], reason)}
      />
      <ReasonField value={reason} onInput={setReason} />
      <p class="quiet">The two become one as soon as you choose. Undo parts them again.</p>
    </div>
  );
}

/** The field for a reason, and the means to decide with it. */
function useReason({ id }: Entity) {
  const [reason, setReason] = useState("");
  return {
    reasonField: <ReasonField value={reason} onInput={setReason} />,
    submit: (request: DecisionRequest) =>
      closeAfter(decide({ ...request, entities: [id], reason })),
  };
}

function RenameForm({ entity }: Props) {
  const [name, setName] = useState(entity.name);
  const { reasonField, submit } = useReason(entity);
  return (
    <Form action="Rename" onSubmit={() => submit({ kind: "rename", name })}>
      <TextField label="Name" value={name} onInput={setName} required />
      {reasonField}
    </Form>
  );
}

function RetypeForm({ entity }: Props) {
  const [type, setType] = useState(entity.type);
  const { reasonField, submit } = useReason(entity);
  return (
    <Form action="Change the type" onSubmit={() => submit({ kind: "retype", type })}>
      <SelectField
        label="Type"
        value={type}
        onInput={(value) => setType(value as EntityType)}
        choices={vocabulary.types.map((name) => [name, name])}
      />
      {reasonField}
    </Form>
  );
}

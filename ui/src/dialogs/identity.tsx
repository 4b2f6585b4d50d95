import { useState } from "preact/hooks";
import { api } from "../api/routes";
import type { DecisionRequest, Entity, EntityType } from "../api/types";
import { closeAfter, closeDialog, openDialog } from "../parts/dialog";
import { Check, Form, ReasonField, SelectField, TextField } from "../parts/fields";
import { Loaded } from "../parts/loaded";
import { EntityPicker } from "../parts/picker";
import { usePages } from "../parts/use-load";
import { entities, open, toggled } from "../state/actions";
import { decide } from "../state/decide";
import { vocabulary } from "../state/store";
import { titleOf } from "../words/links";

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

export function splitEntity(entity: Entity): void {
  openDialog(`Split ${entity.name}`, <SplitForm entity={entity} />);
}

function MergeForm({ entity }: Props) {
  const [reason, setReason] = useState("");
  const merge = async ({ id }: Entity): Promise<void> => {
    if (!(await decide({ kind: "merge", entities: [id, entity.id], reason }))) return;
    closeDialog();
    open(entities([id]));
  };
  return (
    <div class="form">
      <EntityPicker label="Merge into" except={entity.id} onPick={merge} />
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

function SplitForm({ entity }: Props) {
  const [names, setNames] = useState<string[]>([]);
  const [documents, setDocuments] = useState<string[]>([]);
  const articles = usePages((cursor) => api.documents(entity.id, { cursor }), []);
  const { reasonField, submit } = useReason(entity);
  return (
    <Form
      action="Split these off"
      disabled={names.length + documents.length === 0}
      onSubmit={() => submit({ kind: "split", names, documents })}
    >
      {entity.aliases.length > 0 && (
        <fieldset disabled={documents.length > 0}>
          <legend>Names that belong to something else</legend>
          {[entity.name, ...entity.aliases].map((name) => (
            <Check
              key={name}
              checked={names.includes(name)}
              onChange={() => setNames(toggled(names, name))}
            >
              {name}
            </Check>
          ))}
        </fieldset>
      )}
      <fieldset disabled={names.length > 0}>
        <legend>Articles that are about a namesake</legend>
        <Loaded load={articles}>
          {(pages) =>
            pages
              .flatMap((page) => page.items)
              .map((document) => (
                <Check
                  key={document.id}
                  checked={documents.includes(document.id)}
                  onChange={() => setDocuments(toggled(documents, document.id))}
                >
                  {titleOf(document)}
                </Check>
              ))
          }
        </Loaded>
      </fieldset>
      {reasonField}
    </Form>
  );
}

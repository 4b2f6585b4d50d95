import { useState } from "preact/hooks";
import type { UploadOptions } from "../api/types";
import { closeDialog, openDialog } from "../parts/dialog";
import { Check, Form, SelectField, TextField } from "../parts/fields";
import { askForArticles } from "./upload";

/** The options that are typed, as the page names them. */
export const typedOptions = {
  textColumn: { label: "The column that has the text", placeholder: "body" },
  encoding: { label: "Encoding", placeholder: "windows-1251" },
  ocrLanguage: { label: "Languages of a scan", placeholder: "eng+fra" },
};

export function askForArticlesWithOptions(): void {
  openDialog("Add articles, with options", <Options />);
}

function Options() {
  const [options, setOptions] = useState<UploadOptions>({});
  const set = (patch: UploadOptions) => setOptions({ ...options, ...patch });
  const typed = (name: keyof typeof typedOptions) => (
    <TextField
      {...typedOptions[name]}
      value={options[name] ?? ""}
      onInput={(value) => set({ [name]: value })}
    />
  );
  const choose = (): void => {
    closeDialog();
    askForArticles(options);
  };
  return (
    <Form action="Choose files…" onSubmit={choose}>
      <p class="quiet">What is left empty is worked out from each file.</p>
      <div class="two">
        {typed("ocrLanguage")}
        {typed("encoding")}
        {typed("textColumn")}
        <SelectField
          label="01/02/2024 is in"
          value={options.dateOrder ?? ""}
          onInput={(order) => set({ dateOrder: order as UploadOptions["dateOrder"] })}
          choices={[
            ["", ""],
            ["dmy", "February"],
            ["mdy", "January"],
          ]}
        />
      </div>
      <Check
        checked={!!options.anyLanguage}
        onChange={() => set({ anyLanguage: !options.anyLanguage })}
      >
        Also read texts that do not look like English
      </Check>
    </Form>
  );
}

import { useState } from "preact/hooks";
import type { DecisionRequest, Document } from "../api/types";
import { closeAfter, openDialog } from "../parts/dialog";
import { DateField, Form, ReasonField, TextField } from "../parts/fields";
import { decide } from "../state/decide";

export function editArticle(article: Document): void {
  openDialog("Set the title, date and outlet", <ArticleForm article={article} />);
}

function ArticleForm({ article }: { article: Document }) {
  const [title, setTitle] = useState(article.title);
  const [date, setDate] = useState(article.date.slice(0, "YYYY-MM-DD".length));
  const [outlet, setOutlet] = useState(article.outlet);
  const [reason, setReason] = useState("");
  const clear = Object.entries({ title, date, outlet }).flatMap(([field, value]) =>
    value.trim() ? [] : [field],
  ) as DecisionRequest["clear"];
  const save = () =>
    closeAfter(
      decide({
        kind: "edit-document",
        documents: [article.id],
        title,
        date,
        outlet,
        clear,
        reason,
      }),
    );
  return (
    <Form action="Save" onSubmit={save}>
      <TextField label="Title" value={title} onInput={setTitle} />
      <div class="two">
        <DateField label="Date" value={date} onInput={setDate} />
        <TextField label="Outlet" value={outlet} onInput={setOutlet} />
      </div>
      <ReasonField value={reason} onInput={setReason} />
    </Form>
  );
}

import { type List, listApi } from "../api/lists";
import { info } from "../api/server";
import type { Entity } from "../api/types";
import { Frame, type Section } from "../pages/frame";
import { FollowButton } from "../panel/follow";
import { closeAfter, openDialog } from "../parts/dialog";
import { Form } from "../parts/fields";
import { EntityName, To } from "../parts/links";
import { Loaded } from "../parts/loaded";
import { type Column, Table } from "../parts/table";
import { useLoad, usePages } from "../parts/use-load";
import { view } from "../state/navigation";
import { attempt } from "../state/notice";
import { refresh } from "../state/store";
import { spellTime } from "../words/dates";
import { count } from "../words/numbers";
import { ConfirmedMatches, ImportButton, PossibleMatches } from "./matches";

const sections: Section[] = [
  {
    name: "",
    title: "Possible matches",
    standfirst:
      "Names in the articles that may be on a list. A namesake scores as high as any, so nothing is joined until you say so.",
    Body: PossibleMatches,
  },
  {
    name: "confirmed",
    title: "Confirmed",
    standfirst: "Those in the articles who are on a list. Take one back in Review, under Log.",
    Body: ConfirmedMatches,
  },
  {
    name: "all",
    title: "Your lists",
    standfirst: "Tables and publishers’ files. Import one again to replace it.",
    Body: Lists,
  },
];

export function ListsPage() {
  return <Frame title="Lists" sections={sections} />;
}

function askToRemove({ name, records }: List): void {
  const remove = () => closeAfter(attempt(() => listApi.remove(name).then(() => refresh())));
  openDialog(
    `Remove ${name}?`,
    <Form action="Remove the list" onSubmit={remove}>
      <p>
        Its {count(records, "record")} and their links leave the graph. Undo does not bring them
        back, but your decisions hold if you import the list again.
      </p>
    </Form>,
  );
}

const listColumns: Column<List>[] = [
  {
    title: "List",
    class: "wide",
    value: ({ name }) => name,
    cell: ({ name, unfinished }) => (
      <>
        <To to={{ page: "lists", section: "all", query: name }}>{name}</To>
        {unfinished && <p class="alert">Unfinished. If it stays so, import or remove it again.</p>}
      </>
    ),
  },
  { title: "Read as", value: ({ format }) => format },
  { title: "Records", class: "number", value: ({ records }) => records },
  { title: "Links", class: "number", value: ({ links }) => links },
  {
    title: "Imported",
    value: ({ imported }) => imported,
    cell: ({ imported, author }) => spellTime(imported) + (author ? `, by ${author}` : ""),
  },
  {
    title: "Actions",
    cell: (list) => (
      <div class="row tight">
        <FollowButton kind="list" what={list.name} />
        {!info.readOnly && (
          <button type="button" onClick={() => askToRemove(list)}>
            Remove…
          </button>
        )}
      </div>
    ),
  },
];

function Lists() {
  const lists = useLoad(listApi.lists, []);
  const chosen = lists.data?.items.find(({ name }) => name === view.value.query);
  return (
    <>
      <ImportButton />
      <Loaded load={lists}>
        {({ items }) => (
          <Table caption="Lists" rows={items} columns={listColumns} empty="There is no list yet." />
        )}
      </Loaded>
      {chosen && <Records key={chosen.name} name={chosen.name} />}
    </>
  );
}

function Records({ name }: { name: string }) {
  const records = usePages((cursor) => listApi.records({ name, cursor, limit: 200 }), [name]);
  const attribute = (title: string, key: string): Column<Entity> => ({
    title,
    value: ({ records }) =>
      records?.find(({ list }) => list === name)?.attributes?.[key]?.join("; ") ?? "",
  });
  const columns: Column<Entity>[] = [
    { title: "Name", class: "wide", value: (e) => e.name, cell: (e) => <EntityName entity={e} /> },
    attribute("Born", "birthDate"),
    attribute("Country", "country"),
    attribute("Programme", "programme"),
    { title: "Articles", class: "number", value: ({ documents }) => documents },
  ];
  return (
    <>
      <h3 class="list-heading">On {name}</h3>
      <Loaded load={records}>
        {(pages) => (
          <Table
            caption={`Records of ${name}`}
            rows={pages.flatMap(({ items }) => items)}
            columns={columns}
            empty="It has no records."
          />
        )}
      </Loaded>
    </>
  );
}

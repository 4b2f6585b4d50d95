import type { ComponentChildren } from "preact";
import { Lookup } from "../api/lookup";
import { api } from "../api/routes";
import type { Link, Money, MoneyKind, Sum } from "../api/types";
import { FollowMoney, linkOfSum } from "../panel/sum";
import { SelectField } from "../parts/fields";
import { StatusBadge } from "../parts/glyphs";
import { LinkName } from "../parts/links";
import { Loaded, orFiltered } from "../parts/loaded";
import { EntityPicker } from "../parts/picker";
import type { Column } from "../parts/table";
import { Table } from "../parts/table";
import { useKept } from "../parts/use-kept";
import type { Pages } from "../parts/use-load";
import { useLoad, usePages, useRows } from "../parts/use-load";
import { showOnly } from "../state/actions";
import { go, view } from "../state/navigation";
import { count } from "../words/numbers";
import { dateColumn } from "./columns";
import { Frame, type Section } from "./frame";

const caution =
  "Two articles may report one sum, so nothing is added up, and currencies are not converted.";

const sections: Section[] = [
  {
    name: "",
    title: "Payments",
    standfirst: `Who paid whom, the largest sum first. ${caution}`,
    Body: () => <Listed kind={["payment"]} noun="payment" />,
  },
  {
    name: "stakes",
    title: "Stakes",
    standfirst: "Who owns or bought what, the largest share first.",
    Body: () => <Listed kind={["stake"]} noun="stake" sort="share" />,
  },
  {
    name: "losses",
    title: "Frauds and fines",
    standfirst: `Losses to fraud, fines and settlements. ${caution}`,
    Body: () => <Listed kind={["loss", "penalty"]} noun="fraud or fine" />,
  },
  {
    name: "out",
    title: "Where it went",
    standfirst:
      "From a payer to those it paid, and on to those they paid. It need not be the same money.",
    Body: () => <Trail direction="out" />,
  },
  {
    name: "in",
    title: "Where it came from",
    standfirst: "From a payee back to its payers, and to theirs. It need not be the same money.",
    Body: () => <Trail direction="in" />,
  },
];

export function MoneyPage() {
  return <Frame title="Money" sections={sections} />;
}

function Listed({ noun, ...query }: { kind: MoneyKind[]; noun: string; sort?: "share" }) {
  const { filter } = view.value;
  const sums = usePages((cursor) => api.money(filter, { ...query, cursor, limit: 200 }), [filter]);
  return <Sums sums={sums} empty={orFiltered(`No ${noun} was read.`, noun)} />;
}

const depths = [1, 2, 3, 4, 5, 6];

function Trail({ direction }: { direction: "out" | "in" }) {
  const { query: from } = view.value;
  const [depth, setDepth] = useKept("depth", 4);
  return (
    <>
      <div class="toolbar">
        <EntityPicker label="Start from" onPick={({ id }) => go({ query: id })} />
        <SelectField
          label="At most"
          value={String(depth)}
          onInput={(steps) => setDepth(Number(steps))}
          choices={depths.map((steps) => [String(steps), count(steps, "step")])}
        />
      </div>
      {from && <Followed from={from} direction={direction} depth={depth} />}
    </>
  );
}

function Followed(query: { from: string; direction: "out" | "in"; depth: number }) {
  const { filter } = view.value;
  const start = useLoad(() => api.entity(query.from), [query.from]).data?.entity;
  const sums = usePages(
    (cursor) => api.trail(filter, { ...query, cursor, limit: 200 }),
    [query, filter],
  );
  const ids = [
    ...new Set(sums.data?.flatMap(({ items }) => items.flatMap(({ from, to }) => [from, to]))),
  ];
  const title = `The money ${query.direction === "out" ? "from" : "to"} ${start?.name ?? "…"}`;
  return (
    <>
      <h3 class="rule">
        {title}
        {ids.length > 0 && (
          <button
            type="button"
            class="text"
            onClick={() =>
              showOnly("Draw a money trail", ids, { title, layout: "layered", root: query.from })
            }
          >
            Draw it
          </button>
        )}
      </h3>
      <Sums sums={sums} empty={orFiltered("No such payment was read.", "such payment")} />
    </>
  );
}

function Sums({ sums, empty }: { sums: Pages<Money>; empty: string }) {
  useRows(async () => ({
    scope: "money",
    links: [...new Set((await sums.all()).flatMap(({ items }) => items.map(({ link }) => link)))],
  }));
  return (
    <Loaded load={sums}>
      {(pages) => (
        <Table
          caption="Sums"
          rows={pages.flatMap(({ items }) => items)}
          columns={columns(new Lookup(...pages))}
          empty={empty}
        />
      )}
    </Loaded>
  );
}

function columns(lookup: Lookup): Column<Sum>[] {
  const withLink = (show: (link: Link, sum: Sum) => ComponentChildren) => (sum: Sum) => {
    const link = linkOfSum(sum, lookup);
    return link && show(link, sum);
  };
  return [
    {
      title: "Sum",
      class: "number",
      value: ({ amount, share }) => amount?.value ?? share ?? 0,
      cell: ({ figure }) => (figure ? <b>{figure}</b> : <span class="quiet">not given</span>),
    },
    {
      title: "Link",
      class: "wide",
      value: ({ from }) => lookup.name(from),
      cell: withLink((link, { step = 1 }) => (
        <div class={step > 1 ? "onward" : undefined} style={{ marginLeft: `${20 * (step - 1)}px` }}>
          {step > 1 && <span class="unseen">Step {step}: </span>}
          <LinkName link={link} lookup={lookup} />
        </div>
      )),
    },
    {
      title: "Status",
      class: "narrow",
      value: ({ status }) => status,
      cell: withLink((link) => <StatusBadge link={link} />),
    },
    dateColumn(({ date }) => date),
    { title: "Origins", class: "number", value: ({ origins }) => origins },
    {
      title: "Trail",
      class: "narrow",
      cell: ({ kind, from }) => kind === "payment" && <FollowMoney id={from}>Follow</FollowMoney>,
    },
  ];
}

import type { ComponentChildren } from "preact";
import { amend, view } from "../state/navigation";
import { figure } from "../words/numbers";
import { Icon } from "./icon";
import { useKept } from "./use-kept";

export interface Column<Row> {
  title: string;
  /** What the column sorts by. It is also what it shows, unless there is a `cell`. */
  value?(row: Row): string | number;
  cell?(row: Row): ComponentChildren;
  class?: "number" | "narrow" | "wide";
}

interface TableProps<Row> {
  caption: string;
  rows: Row[];
  columns: Column<Row>[];
  /** What to say when there are no rows. */
  empty: string;
}

const rowsAtOnce = 200;
const collator = new Intl.Collator("en", { numeric: true });

function compare(a: string | number = "", b: string | number = ""): number {
  return typeof a === "number" && typeof b === "number" ? a - b : collator.compare(`${a}`, `${b}`);
}

export function Table<Row>({ caption, rows, columns, empty }: TableProps<Row>) {
  const { sort } = view.value;
  const order = sort
    ? { title: sort.replace(/^-/, ""), sign: sort.startsWith("-") ? -1 : 1 }
    : undefined;
  const [shown, setShown] = useKept("rows", rowsAtOnce);
  if (rows.length === 0) return <p class="empty">{empty}</p>;

  const key = columns.find(({ title }) => title === order?.title)?.value;
  const sorted =
    key && order ? rows.toSorted((a, b) => order.sign * compare(key(a), key(b))) : rows;
  const header = ({ title, value, class: kind }: Column<Row>) => {
    const sign = order?.title === title ? order.sign : 0;
    const next = sign ? -sign : kind === "number" ? -1 : 1;
    const direction = sign > 0 ? "ascending" : "descending";
    return (
      <th key={title} scope="col" class={kind} aria-sort={sign ? direction : undefined}>
        {value ? (
          <button type="button" onClick={() => amend({ sort: (next < 0 ? "-" : "") + title })}>
            {title}
            {sign !== 0 && <Icon name={sign > 0 ? "up" : "down"} />}
          </button>
        ) : (
          title
        )}
      </th>
    );
  };
  return (
    <>
      <table>
        <caption class="unseen">{caption}</caption>
        <thead>
          <tr>{columns.map(header)}</tr>
        </thead>
        <tbody>
          {sorted.slice(0, shown).map((row, i) => (
            <tr key={i}>
              {columns.map(({ title, value, cell, class: kind }) => (
                <td key={title} class={kind}>
                  {cell ? cell(row) : spell(value?.(row))}
                </td>
              ))}
            </tr>
          ))}
        </tbody>
      </table>
      {rows.length > shown && (
        <button type="button" class="load-more" onClick={() => setShown(shown + rowsAtOnce)}>
          Show more rows ({figure(rows.length - shown)} left)
        </button>
      )}
    </>
  );
}

function spell(value: string | number | undefined): string | undefined {
  return typeof value === "number" ? figure(value) : value;
}

import { api } from "../api/routes";
import { BestQuote } from "../panel/quote";
import { DisputeSides } from "../panel/sides";
import { LinkName } from "../parts/links";
import { orFiltered } from "../parts/loaded";
import { Frame, type Section } from "./frame";
import { LinkTable } from "./link-table";

const sections: Section[] = [
  {
    name: "",
    title: "Contested",
    standfirst:
      "Every link that is both asserted and denied, the sharpest disputes first, with a quote from each side.",
    Body: Disputes,
  },
];

export function ContestedPage() {
  return <Frame title="Contested links" sections={sections} />;
}

function Disputes() {
  return (
    <div class="three-ways">
      <LinkTable
        caption="Contested links"
        scope="contested"
        empty={orFiltered("No link is both asserted and denied.", "contested link")}
        load={(filter, cursor) => api.disputes(filter, { cursor })}
        columns={(shared, lookup, pages) => [
          {
            ...shared.link,
            cell: (link) => (
              <>
                <LinkName link={link} lookup={lookup} />
                <DisputeSides
                  dispute={pages
                    .flatMap(({ items }) => items)
                    .find((item) => item.link === link.id)}
                />
              </>
            ),
          },
          {
            title: "Assertions",
            value: (link) => link.origins,
            cell: (link) => <BestQuote link={link} lookup={lookup} denial={false} />,
          },
          {
            title: "Denials",
            value: (link) => link.denialOrigins,
            cell: (link) => <BestQuote link={link} lookup={lookup} denial />,
          },
        ]}
      />
    </div>
  );
}

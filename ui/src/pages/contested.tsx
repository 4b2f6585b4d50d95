import { api } from "../api/routes";
import { BestQuote } from "../panel/quote";
import { LinkName } from "../parts/links";
import { support } from "../words/links";
import { Frame, type Section } from "./frame";
import { LinkTable } from "./link-table";

const sections: Section[] = [
  {
    name: "",
    title: "Contested",
    standfirst: "Every link that is both asserted and denied, with a quote from each side. ",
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
        empty="No link that passes the filters is both asserted and denied."
        load={(filter, cursor) =>
          api.links({ ...filter, statuses: ["contested"] }, { cursor, evidence: true })
        }
        columns={(shared, lookup) => [
          {
            ...shared.link,
            cell: (link) => (
              <>
                <LinkName link={link} lookup={lookup} />
                <p class="quiet">{support(link)}</p>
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

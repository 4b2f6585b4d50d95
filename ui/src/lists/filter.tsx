import { listApi } from "../api/lists";
import { Check } from "../parts/fields";
import { Menu } from "../parts/menu";
import { useLoad } from "../parts/use-load";
import { setFilter, toggled } from "../state/actions";
import { view } from "../state/navigation";

const reaches = ["Links of those on a list", "Within 2 steps", "Within 3 steps"];
const off = { listed: 0, lists: [], attributes: [], surelyListed: false };

/** It is not there until the store has a list. */
export function ListFilter() {
  const all = useLoad(listApi.lists, []).data?.items ?? [];
  const { listed = 0, lists = [], attributes = [], surelyListed = false } = view.value.filter;
  const steps = listed || Number(surelyListed || lists.length + attributes.length > 0);
  if (all.length === 0 && !steps) return null;
  return (
    <Menu label="List" active={steps > 0} end>
      <Check radio="listed" checked={!steps} onChange={() => setFilter(off)}>
        All links
      </Check>
      {reaches.map((words, i) => (
        <Check
          key={words}
          radio="listed"
          checked={steps === i + 1}
          onChange={() => setFilter({ listed: i + 1 })}
        >
          {words}
        </Check>
      ))}
      <hr />
      <Check checked={surelyListed} onChange={() => setFilter({ surelyListed: !surelyListed })}>
        Leave out possible matches
      </Check>
      {all.map(({ name }) => (
        <Check
          key={name}
          checked={lists.includes(name)}
          onChange={() => setFilter({ lists: toggled(lists, name) })}
        >
          Only {name}
        </Check>
      ))}
      {attributes.map((attribute) => (
        <Check
          key={attribute}
          checked
          onChange={() => setFilter({ attributes: toggled(attributes, attribute) })}
        >
          {attribute.replace("=", ": ")}
        </Check>
      ))}
    </Menu>
  );
}

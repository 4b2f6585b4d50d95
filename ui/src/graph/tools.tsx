import { layoutKinds } from "../layout/model";
import { Check } from "../parts/fields";
import { Menu, MenuItem } from "../parts/menu";
import { rearrange } from "../state/actions";
import { change, view } from "../state/navigation";
import { capital } from "../words/links";

const hints = {
  force: "Linked entities lie close",
  radial: "Rings around the selected entity",
  layered: "Columns of steps from it",
};

export function toggleCommunities(): void {
  change("Toggle communities", { communities: !view.peek().communities, folded: [] });
}

export function Tools() {
  const { layout, together, communities } = view.value;
  return (
    <div class="row tight">
      <Menu label="Layout" end>
        {layoutKinds.map((kind) => (
          <MenuItem key={kind} current={kind === layout} onClick={() => rearrange(kind)}>
            {capital(kind)} <small>{hints[kind]}</small>
          </MenuItem>
        ))}
      </Menu>
      <Menu label="Layers" end active={together || communities}>
        <Check checked={communities} onChange={toggleCommunities}>
          Communities
        </Check>
        <Check
          checked={together}
          onChange={() => change("Toggle mentioned together", { together: !together })}
        >
          Mentioned together
        </Check>
      </Menu>
    </div>
  );
}

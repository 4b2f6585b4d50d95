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

const layers = [
  ["background", "Posts and places as nodes"],
  ["parts", "A body stands for its parts"],
  ["together", "Mentioned together"],
] as const;

export function Tools() {
  const current = view.value;
  return (
    <div class="row tight">
      <Menu label="Layout" end>
        {layoutKinds.map((kind) => (
          <MenuItem key={kind} current={kind === current.layout} onClick={() => rearrange(kind)}>
            {capital(kind)} <small>{hints[kind]}</small>
          </MenuItem>
        ))}
      </Menu>
      <Menu label="Layers" end active={current.communities || layers.some(([key]) => current[key])}>
        {layers.map(([key, label]) => (
          <Check
            key={key}
            checked={current[key]}
            onChange={() => change(label, { [key]: !current[key] })}
          >
            {label}
          </Check>
        ))}
        <Check checked={current.communities} onChange={toggleCommunities}>
          Communities
        </Check>
      </Menu>
    </div>
  );
}

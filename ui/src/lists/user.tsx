import { info } from "../api/server";
import { Menu, MenuItem } from "../parts/menu";
import { attempt } from "../state/notice";

/** An empty sign-in form takes the cookie away. */
function signOut(): void {
  attempt(async () => {
    await fetch(".", { method: "POST", body: new URLSearchParams(), redirect: "manual" });
    location.reload();
  });
}

/** Names the colleague who is signed in. An analyst who works alone sees nothing. */
export function User() {
  if (!info.user) return null;
  return (
    <Menu label={info.user} end>
      <MenuItem onClick={signOut}>Sign out</MenuItem>
    </Menu>
  );
}

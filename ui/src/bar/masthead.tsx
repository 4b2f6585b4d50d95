import { isFiltered } from "../api/filter";
import { api } from "../api/routes";
import { info } from "../api/server";
import { openViews } from "../dialogs/views";
import { openExport } from "../export/dialog";
import { askForArticles } from "../intake/upload";
import { User } from "../lists/user";
import { IconButton } from "../parts/icon";
import { To } from "../parts/links";
import { Menu } from "../parts/menu";
import { useLoad } from "../parts/use-load";
import { startAgain } from "../state/actions";
import { view } from "../state/navigation";
import { isArchive, status } from "../state/store";
import type { Page } from "../state/view";
import { pages } from "../state/view";
import { capital } from "../words/links";
import { figure } from "../words/numbers";
import { Search } from "./search";
import { showHelp } from "./shortcuts";
import { toggleTheme } from "./theme";

export function Masthead() {
  return (
    <div class="masthead">
      <h1>
        <button type="button" title="Go to the first screen" onClick={startAgain}>
          Hearsay
        </button>
      </h1>
      <Search />
      <Pages />
      <div class="row tight">
        {info.readOnly ? (
          <span class="quiet">Read-only</span>
        ) : (
          <IconButton icon="plus" label="Add articles" onClick={() => askForArticles()} />
        )}
        <User />
        <IconButton icon="theme" label="Switch between light and dark" onClick={toggleTheme} />
        <IconButton icon="help" label="Help" onClick={showHelp} />
        <button type="button" onClick={openViews}>
          Views
        </button>
        <button type="button" class="primary" onClick={openExport}>
          Export
        </button>
      </div>
    </div>
  );
}

/** The pages that do not fit the bar. */
const further: Page[] = ["lists", "news", "table", "sources", "rankings", "cypher"];

function Pages() {
  const { page: current, filter } = view.value;
  const contested = useLoad(
    async () =>
      isFiltered(filter)
        ? (await api.disputes(filter, { limit: 1 })).total
        : status.peek()?.contested,
    [filter],
  );
  const { suggestions = 0, lapsed = 0 } = status.value ?? {};
  const sizes: Partial<Record<Page, number>> = {
    contested: contested.data,
    review: suggestions + lapsed,
  };
  const isFurther = (page: Page) =>
    further.includes(page) || (page === "stories" && !isArchive.value);
  const tab = (page: Page) => (
    <To
      key={page}
      to={{ page, section: "", query: "" }}
      class={isFurther(page) ? "menu-item" : undefined}
      aria-current={page === current}
    >
      {capital(page)}
      {sizes[page] ? <small> {figure(sizes[page])}</small> : null}
    </To>
  );
  const offered = pages.filter((page) => page !== "cypher" || info.cypher);
  return (
    <nav class="tabs" aria-label="Pages">
      {offered.filter((page) => !isFurther(page)).map(tab)}
      <Menu label={isFurther(current) ? capital(current) : "More"} active={isFurther(current)} end>
        {offered.filter(isFurther).map(tab)}
      </Menu>
    </nav>
  );
}

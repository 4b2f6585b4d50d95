import { info } from "../api/server";
import { openViews } from "../dialogs/views";
import { openExport } from "../export/dialog";
import { askForArticles } from "../intake/upload";
import { IconButton } from "../parts/icon";
import { To } from "../parts/links";
import { change, view } from "../state/navigation";
import { status } from "../state/store";
import { firstScreen, pages } from "../state/view";
import { capital } from "../words/links";
import { figure } from "../words/numbers";
import { Search } from "./search";
import { showHelp } from "./shortcuts";
import { toggleTheme } from "./theme";

export function Masthead() {
  return (
    <div class="masthead">
      <h1>
        <button
          type="button"
          title="Go to the first screen"
          onClick={() => change("Start again", firstScreen)}
        >
          Hearsay
        </button>
      </h1>
      <Search />
      <Pages />
      <div class="row tight">
        {info.readOnly ? (
          <span class="quiet">Read-only</span>
        ) : (
          <IconButton icon="plus" label="Add articles" onClick={askForArticles} />
        )}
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

function Pages() {
  const counts = { contested: status.value?.contested, review: status.value?.suggestions };
  return (
    <nav class="tabs" aria-label="Pages">
      {pages
        .filter((page) => page !== "cypher" || info.cypher)
        .map((page) => {
          const size = page === "contested" || page === "review" ? counts[page] : 0;
          return (
            <To
              key={page}
              to={{ page, section: "", query: "" }}
              aria-current={page === view.value.page}
            >
              {capital(page)}
              {size ? <small> {figure(size)}</small> : null}
            </To>
          );
        })}
    </nav>
  );
}

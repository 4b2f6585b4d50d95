import { info } from "../api/server";
import { To } from "../parts/links";
import { status } from "../state/store";
import { count } from "../words/numbers";
import { askForArticles } from "./upload";

/** What an empty store shows. */
export function Welcome() {
  const { reading, skipped = 0 } = status.value ?? {};
  return (
    <div class="page welcome">
      <h2>{reading?.running ? "Reading the first articles…" : "No articles yet"}</h2>
      <p class="standfirst">
        Hearsay reads the news, and draws who is linked to whom and who says so.
      </p>
      {!info.readOnly && (
        <>
          <p>
            Drop files or a folder on this page: text, web pages, PDF, Word, e-mail, tables or
            archives.
          </p>
          <button type="button" class="primary" onClick={() => askForArticles()}>
            Choose files
          </button>
        </>
      )}
      {info.readOnly && <p>This store is read-only, so no article can be added here.</p>}
      {skipped > 0 && (
        <To to={{ page: "articles", section: "skipped" }} class="alert">
          {count(skipped, "input")} could not be read
        </To>
      )}
    </div>
  );
}

import { render } from "preact";
import { App } from "./app";
import { listenForShortcuts } from "./bar/shortcuts";
import { restoreTheme } from "./bar/theme";
import { guardUploads } from "./intake/upload";
import { Failure } from "./parts/loaded";
import { fontsReady } from "./scene/text";
import { followGraph } from "./state/arrangement";
import { followView } from "./state/graph";
import { amend, followBrowser } from "./state/navigation";
import { messageOf } from "./state/notice";
import { connect, isArchive } from "./state/store";

async function start(): Promise<void> {
  try {
    await Promise.all([connect(), fontsReady()]);
  } catch (error) {
    const failure = <Failure message={messageOf(error)} retry={start} />;
    return render(<main class="alone welcome">{failure}</main>, document.body);
  }
  if (!location.hash && !history.state && isArchive.peek()) amend({ page: "stories" });
  followBrowser();
  followView();
  followGraph();
  listenForShortcuts();
  guardUploads();
  render(<App />, document.body);
}

restoreTheme();
start();

import { computed } from "@preact/signals";
import type { ComponentType } from "preact";
import { QuestionPanel } from "./ask/panel";
import { Filters } from "./bar/filters";
import { History } from "./bar/history";
import { Masthead } from "./bar/masthead";
import { Stage } from "./graph/stage";
import { DropZone } from "./intake/drop";
import { Progress } from "./intake/progress";
import { Welcome } from "./intake/welcome";
import { takeLists } from "./lists/import";
import { NewsPage } from "./lists/news";
import { ListsPage } from "./lists/page";
import { ArticlesPage } from "./pages/articles";
import { CasesPage } from "./pages/cases";
import { ContestedPage } from "./pages/contested";
import { CypherPage } from "./pages/cypher";
import { EventsPage } from "./pages/events";
import { MoneyPage } from "./pages/money";
import { RankingsPage } from "./pages/rankings";
import { ReviewPage } from "./pages/review";
import { SourcesPage } from "./pages/sources";
import { StoriesPage } from "./pages/stories";
import { TablePage } from "./pages/table";
import { Panel } from "./panel/panel";
import { DialogHost } from "./parts/dialog";
import { Toast } from "./parts/toast";
import { view } from "./state/navigation";
import { isEmpty } from "./state/store";
import type { Page } from "./state/view";
import { Timeline } from "./timeline/timeline";

const overlays: Record<Exclude<Page, "graph">, ComponentType> = {
  stories: StoriesPage,
  cases: CasesPage,
  money: MoneyPage,
  table: TablePage,
  events: EventsPage,
  contested: ContestedPage,
  sources: SourcesPage,
  rankings: RankingsPage,
  articles: ArticlesPage,
  review: ReviewPage,
  lists: ListsPage,
  news: NewsPage,
  cypher: CypherPage,
};

const page = computed(() => view.value.page);

export function App() {
  const welcoming = isEmpty.value && page.value === "graph";
  const Overlay = page.value === "graph" ? welcoming && Welcome : overlays[page.value];
  return (
    <>
      <header class="top">
        <Masthead />
        <div class="toolrow">
          <Filters />
          <History />
        </div>
      </header>
      <main class={welcoming ? "alone" : ""}>
        {/* The graph keeps its size and its place under the other pages. */}
        <div class="desk" inert={!!Overlay}>
          <Stage />
          <Timeline />
        </div>
        {Overlay && <Overlay />}
        <div class="messages">
          <Progress />
          <Toast />
        </div>
      </main>
      {!welcoming && <Panel Question={QuestionPanel} />}
      <DialogHost />
      <DropZone sift={takeLists} />
    </>
  );
}

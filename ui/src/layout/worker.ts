import type { Problem } from "./model";
import { solve } from "./solve";

addEventListener("message", (event: MessageEvent<Problem>) => postMessage(solve(event.data)));

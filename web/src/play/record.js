// The dialog with the streak and the best times.

import { byId, make } from "../dom.js";
import { word } from "../words.js";
import { asTime } from "./clock.js";
import { LEVELS, levelOf } from "./levels.js";
import { practiceButton } from "./moments.js";
import { kindName } from "./names.js";
import { allResults, bestResults, lastStuck, streaks } from "./results.js";
import { on, openDialog } from "./status.js";

export function offerRecord() {
  on("show-record", () => {
    const [{ present, longest }, stuck] = [streaks(), lastStuck()];
    byId("record-streak").textContent = present;
    byId("record-longest").textContent = longest;
    byId("record-total").textContent = allResults().length;
    const rank = (/** @type {{level?: string}} */ { level = "" }) => Object.keys(LEVELS).indexOf(level);
    const rows = bestResults().sort((a, b) => a.kind.localeCompare(b.kind) || rank(a) - rank(b)).map((result) =>
      make("tr", {}, make("th", { scope: "row" }, [kindName(result.kind), levelOf(result)].filter(Boolean).join(" · ")), make("td", {}, asTime(result.seconds ?? 0))),
    );
    byId("best-times").replaceChildren(...(rows.length > 0 ? rows : [make("tr", {}, make("th", { className: "quiet" }, word("page-no-times")))]));
    byId("record-practice").replaceChildren(...(stuck ? practiceButton(stuck) : []));
    openDialog("record");
  });
}

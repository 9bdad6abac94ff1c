import { apply, generate, hint, why, type Step, type Technique } from "stepdoku";

const answer = await hint([[0, 1, null]], { without: ["uniqueness"], time_limit: 0.5 });
export const steps: Step[] = answer.status === "hint" ? answer.steps : [];
export const first: Technique | undefined = steps[0].technique;
export const next = await apply(answer);
export const several = (await generate({ count: 2 })).length;

// @ts-expect-error: only some statuses have steps
answer.steps;
// @ts-expect-error: no such option
await hint("", { withuot: "uniqueness" });
// @ts-expect-error: `why` needs a cell
await why("", {});

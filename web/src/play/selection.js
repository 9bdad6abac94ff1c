import { Selection } from "../grid/selection.js";

/** What is selected in the player's grid. It is never empty. */
export const selection = new Selection();
selection.select();

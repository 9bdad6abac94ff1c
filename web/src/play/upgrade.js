// Earlier releases kept the cages of a puzzle that is typed in as a layer, with a label and a sum in each cell: "4:17".

import { cellName } from "../grid/names.js";

/** Turns that layer into clues, move by move. @param {any} game not yet checked, but for its lists of edits @param {number} side */
export function withClues(game, side) {
  const isCage = (/** @type {any[]} */ [layer]) => layer === "cages";
  /** @type {string[]} */
  const labels = [];
  /** @param {{edits: any[][], clues?: object[]}} move */
  function upgraded({ edits, ...move }) {
    if (!edits.some(isCage)) return { edits, ...move };
    for (const [, cell, label] of edits.filter(isCage)) labels[cell] = label;
    const cages = [...new Set(labels.filter(Boolean))].map((label) => ({
      kind: "cage",
      cells: labels.flatMap((own, cell) => (own === label ? cellName(cell, side) : [])),
      sum: Number(label.split(":")[1]) || undefined,
    }));
    return { edits: edits.filter((edit) => !isCage(edit)), ...move, clues: [...(game.rules?.clues ?? []), ...cages] };
  }
  const start = upgraded({ edits: game.start });
  const rules = start.clues ? { size: side, ...game.rules, clues: start.clues } : game.rules;
  return { ...game, rules, start: start.edits, moves: game.moves.map(upgraded) };
}

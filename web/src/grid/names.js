/** Such as "r4c7". @param {number} cell from 0, in reading order @param {number} side */
export const cellName = (cell, side) => `r${Math.floor(cell / side) + 1}c${(cell % side) + 1}`;

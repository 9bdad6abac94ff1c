// The size of the board. The style sheet gets it from here too.

export const SIDE = 9;
export const DIGITS = Array.from({ length: SIDE }, (_, index) => String(index + 1));
/** In reading order. */
export const CELLS = [...Array(SIDE * SIDE).keys()];

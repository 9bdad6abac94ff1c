/** Brings a record's `html` to life: one slide at a time, and a chain one line at a time. */
export class Walkthrough {
  /**
   * @param root the element that the `html` makes
   * @param stage where to show the board
   */
  constructor(root: HTMLElement, stage: HTMLElement);
  /** Left and right move by slides, up and down by lines. */
  press(event: KeyboardEvent): void;
}

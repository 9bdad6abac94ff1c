/** The engine would not read a request, or could not be reached. */
export class Refusal extends Error {
  /** @param {{error: string, line?: number | null, internal?: boolean}} [record] the API's record of the error, if there was an answer */
  constructor(record) {
    super(record?.error);
    this.record = record;
  }
}

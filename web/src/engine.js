// @ts-check

/**
 * The one way to the solver. A WebAssembly build would replace this function alone.
 * @param {string} command
 * @param {object} request
 * @param {AbortSignal} [signal]
 * @returns {Promise<any>} the command's record
 */
export async function ask(command, request, signal) {
  const response = await fetch(`api/${command}`, {
    method: "POST",
    headers: { "Content-Type": "application/json" },
    body: JSON.stringify(request),
    signal,
  }).catch((error) => {
    throw signal?.aborted ? error : new Error("The server does not answer. Is stepdoku serve still running?");
  });
  const record = await response.json();
  if (record.status === "error") throw new Error(`Error${record.line ? ` on line ${record.line}` : ""}: ${record.error}`);
  return record;
}

// A record in a link: JSON, deflated, and written in base 64 after `z=`.

const PREFIX = "z=";
/** As much as the engine would unpack, in bytes. */
const MOST_UNPACKED = 2 ** 20;

/** @param {object} record */
export async function packed(record) {
  const stream = new Blob([JSON.stringify(record)]).stream().pipeThrough(new CompressionStream("deflate-raw"));
  const bytes = new Uint8Array(await new Response(stream).arrayBuffer());
  return PREFIX + btoa(Array.from(bytes, (byte) => String.fromCharCode(byte)).join("")).replaceAll("+", "-").replaceAll("/", "_").replaceAll("=", "");
}

/** @param {string} fragment */
export const isPacked = (fragment) => fragment.startsWith(PREFIX);

/** @param {string} fragment @returns {Promise<string>} its text, or "" if it is damaged or too large */
export async function unpacked(fragment) {
  let size = 0;
  const capped = new TransformStream({
    transform: (chunk, out) => ((size += chunk.length) > MOST_UNPACKED ? out.error() : out.enqueue(chunk)),
  });
  try {
    const bytes = Uint8Array.from(atob(fragment.slice(PREFIX.length).replaceAll("-", "+").replaceAll("_", "/")), (symbol) => symbol.charCodeAt(0));
    return await new Response(new Blob([bytes]).stream().pipeThrough(new DecompressionStream("deflate-raw")).pipeThrough(capped)).text();
  } catch {
    return "";
  }
}

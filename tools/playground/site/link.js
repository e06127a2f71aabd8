// @ts-check
// A profile as the part of an address after the "#", which a browser sends to no server.

export const LINK_PREFIX = "profile=";

/** A short link could otherwise unpack into more than a tab can hold. */
const MOST_BYTES = 256 * 1024;

/**
 * @param {string} text
 * @returns {Promise<string>}
 */
export async function toLink(text) {
  const plain = new Blob([text]);
  if (plain.size > MOST_BYTES) throw new Error("The profile is too long for a link.");
  const packed = await new Response(plain.stream().pipeThrough(new CompressionStream("deflate"))).arrayBuffer();
  const base64 = btoa(Array.from(new Uint8Array(packed), (byte) => String.fromCharCode(byte)).join(""));
  return LINK_PREFIX + base64.replaceAll("+", "-").replaceAll("/", "_").replaceAll("=", "");
}

/**
 * @param {string} link
 * @returns {Promise<string>}
 */
export async function fromLink(link) {
  let size = 0;
  const limit = new TransformStream({
    transform(chunk, next) {
      size += chunk.length;
      if (size > MOST_BYTES) throw new Error("too long");
      next.enqueue(chunk);
    },
  });
  try {
    const base64 = link.slice(LINK_PREFIX.length).replaceAll("-", "+").replaceAll("_", "/");
    const packed = new Blob([Uint8Array.from(atob(base64), (letter) => letter.charCodeAt(0))]);
    const unpacked = packed.stream().pipeThrough(new DecompressionStream("deflate"));
    return await new Response(unpacked.pipeThrough(limit)).text();
  } catch (cause) {
    const why = size > MOST_BYTES ? "the link's profile is too long" : "the link is damaged or cut short";
    throw new Error(why, { cause });
  }
}

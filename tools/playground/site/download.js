// @ts-check

const PATIENCE_MS = 60_000;

/**
 * One of the site's files. It fails with the file's name and the cause.
 * @param {string} path
 * @returns {Promise<ArrayBuffer>}
 */
export async function download(path) {
  try {
    const response = await fetch(path, { signal: AbortSignal.timeout(PATIENCE_MS) });
    if (!response.ok) throw new Error(`HTTP ${response.status}`);
    return await response.arrayBuffer();
  } catch (cause) {
    throw new Error(`${path} did not load (${cause instanceof Error ? cause.message : cause})`, { cause });
  }
}

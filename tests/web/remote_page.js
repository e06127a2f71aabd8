// Serves the rig to any browser, and runs functions in it. It needs no driver: the page asks for them over HTTP.

import { once } from "node:events";
import { readFileSync } from "node:fs";
import { createServer } from "node:http";
import { text } from "node:stream/consumers";

/** Runs in the page. Each request carries the outcome of the last order, and is answered with the next. */
async function takeOrders() {
  await window.loadRig();
  for (let outcome = {}; ; ) {
    const order = await (await fetch("order", { method: "POST", body: JSON.stringify(outcome) })).text();
    try {
      outcome = { value: await (0, eval)(order) };
    } catch (error) {
      outcome = { error: `${error}\n${error.stack}` };
    }
  }
}

const built = (name) => readFileSync(`${process.env.BUILD_TREE}/bin/${name}`);
const scripts = `<script>${readFileSync("fake_pads.js")}</script><script type="module">(${takeOrders})()</script>`;
const FILES = {
  "/": ["text/html", built("rig.html") + scripts],
  "/web-rig.js": ["text/javascript", built("web-rig.js")],
  "/web-rig.wasm": ["application/wasm", built("web-rig.wasm")],
};

export class RemotePage {
  #server = createServer((request, response) => this.#answer(request, response));
  #waiting; // The response that will be the page's next order.

  /** Gives its port. It refuses all that is not the rig, so it also serves as a proxy that lets nothing out. */
  async listen() {
    this.#server.requestTimeout = 0;
    await once(this.#server.listen(0, "127.0.0.1"), "listening");
    return this.#server.address().port;
  }

  async #answer(request, response) {
    if (request.url === "/order") {
      const outcome = JSON.parse(await text(request));
      this.#waiting = response;
      this.#server.emit("outcome", outcome);
    } else if (Object.hasOwn(FILES, request.url)) {
      const [type, body] = FILES[request.url];
      response.writeHead(200, { "Content-Type": type }).end(body);
    } else {
      response.writeHead(404).end();
    }
  }

  /** Settles once a browser has loaded the rig. */
  loaded() {
    return once(this.#server, "outcome");
  }

  /** As Playwright's, but one at a time. */
  async evaluate(action, argument) {
    this.#waiting.end(`(${action})(${JSON.stringify(argument)})`);
    const [{ value, error }] = await once(this.#server, "outcome");
    if (error) throw new Error(error);
    return value;
  }

  close() {
    this.#server.closeAllConnections();
    this.#server.close();
  }
}

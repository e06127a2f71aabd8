// One card for each action. A hollow ring is where a control is, and green is what the game gets.

import { beginDrawing, circle, colour, element, length, polyline, setText } from "./dom.js";

const MAP_SIDE = 256;
const TIMELINE_SECONDS = 3;

const number = (value, digits = 2) => value.toFixed(digits).replace(/^-(?=[0.]+$)/, "").replace("-", "−");
const pair = ({ x, y }, digits) => `${number(x, digits)}, ${number(y, digits)}`;

/** A picture of a dead zone: amber where it gives nothing, paler where it holds one axis at zero, then ever bluer. */
function paintZone(map, planar) {
  const image = new ImageData(MAP_SIDE, MAP_SIDE);
  for (let cell = 0; cell < MAP_SIDE * MAP_SIDE; cell++) {
    const out = { x: map[2 * cell], y: map[2 * cell + 1] };
    const deadness = length(out) === 0 ? 150 : planar && (out.x === 0 || out.y === 0) ? 60 : 0;
    image.data.set(deadness > 0 ? [255, 184, 92, deadness] : [86, 180, 255, 70 * length(out)], 4 * cell);
  }
  const picture = Object.assign(element("canvas"), { width: MAP_SIDE, height: MAP_SIDE });
  picture.getContext("2d").putImageData(image, 0, 0);
  return picture;
}

class Card {
  #reading = element("p", "reading");
  #why = element("p", "why");
  canvas = element("canvas");

  constructor(action) {
    this.action = action;
    const title = element("h3", "", element("span", "", action.label || action.name), element("small", "", action.type));
    this.root = element("article", "card", title, this.canvas, this.#reading, this.#why);
    this.root.dataset.action = action.name;
  }

  /** `draw`, which each kind of card has, gives the reading, whether the action is on, and what to say at rest. */
  update(state, seconds) {
    const { reading, on, note = "" } = this.draw(beginDrawing(this.canvas), state, seconds);
    setText(this.#reading, reading);
    setText(this.#why, state.why || note);
    this.#why.title = state.why;
    this.root.classList.toggle("on", on);
  }
}

class ButtonCard extends Card {
  #counts = { presses: 0, releases: 0, cancels: 0 };
  #now = 0;
  #past = [];

  draw({ pen, width, height }, state, seconds) {
    for (const edge in this.#counts) this.#counts[edge] += state[edge];
    const on = state.held || state.presses > 0;
    this.#now += seconds;
    this.#past = this.#past.filter(({ end }) => this.#now - end < TIMELINE_SECONDS);
    const shade = state.cancels > 0 ? colour.bad : state.presses > 0 ? colour.text : colour.good;
    if (on || state.cancels > 0) this.#past.push({ end: this.#now, seconds, shade });

    pen.fillStyle = colour.well;
    pen.fillRect(0, 3, width, height - 6);
    for (const { end, seconds: lasted, shade } of this.#past) {
      const right = width * (1 - (this.#now - end) / TIMELINE_SECONDS);
      const span = Math.max((width * lasted) / TIMELINE_SECONDS + 1, 2);
      pen.fillStyle = shade;
      pen.fillRect(right - span, 3, span, height - 6);
    }
    pen.fillStyle = colour.warm;
    pen.fillRect(0, height - 3, width * state.progress, 3);

    const { presses, releases, cancels } = this.#counts;
    return { on, reading: `${presses} down · ${releases} up${cancels > 0 ? ` · ${cancels} cancelled` : ""}` };
  }
}

/** An action with a value. Of the sticks and triggers bound to it, it follows the one that is pushed furthest. */
class ValueCard extends Card {
  #total = { x: 0, y: 0 };
  #pictures = new Map();
  #planar;
  #shown;

  constructor(action, index, game) {
    super(action);
    this.#planar = ["vector", "motion", "position"].includes(action.type);
    this.#shown = action.sources.findIndex(({ planar }) => planar === this.#planar);
    this.zoneMap = (source) => game.zoneMap(index, source, MAP_SIDE);
    this.root.classList.toggle("tall", this.#planar);
    const draggable = action.sources.findIndex((source) => source.draggable);
    if (draggable >= 0) this.#allowDragging(({ x, y }) => game.dragStick(index, draggable, x, y));
  }

  draw(drawing, state) {
    const source = this.#follow(state.sources);
    const { type, sources } = this.action;
    const travels = type === "amount" || type === "motion";
    this.#total = { x: this.#total.x + state.value.x, y: this.#total.y + state.value.y };

    // A distance has no place on a dial, so there the dot is the stick after its dead zone.
    let dot = travels ? source?.shaped : state.value;
    if (type === "position") dot = { x: 2 * state.value.x - 1, y: 1 - 2 * state.value.y };
    if (travels && !source) dot = { x: Math.tanh(state.value.x), y: Math.tanh(state.value.y) };
    if (this.#planar) this.#drawDial(drawing, source?.raw, dot);
    else this.#drawBar(drawing, source?.raw, dot);

    const format = (value, digits) => (this.#planar ? pair(value, digits) : number(value.x, digits));
    const arrow = source && length(source.raw) > 0 ? `${format(source.raw)}\n→ ` : "";
    return {
      on: type !== "position" && length(state.value) > 0,
      reading: travels ? `${format(this.#total, 1)} in all` : arrow + format(state.value),
      note: sources[this.#shown]?.name,
    };
  }

  #follow(sources) {
    const push = (index) => (sources[index]?.active ? length(sources[index].raw) : -1);
    this.action.sources.forEach(({ planar }, index) => {
      if (planar === this.#planar && push(index) > push(this.#shown)) this.#shown = index;
    });
    return sources[this.#shown];
  }

  #paintZone(pen, x, y, width, height) {
    pen.fillStyle = colour.backdrop;
    pen.fillRect(x, y, width, height);
    if (this.#shown < 0) return;
    if (!this.#pictures.has(this.#shown)) {
      this.#pictures.set(this.#shown, paintZone(this.zoneMap(this.#shown), this.#planar));
    }
    pen.drawImage(this.#pictures.get(this.#shown), x, y, width, height);
  }

  #dial() {
    const { clientWidth: width, clientHeight: height } = this.canvas;
    return { centre: { x: width / 2, y: height / 2 }, radius: Math.max(Math.min(width, height) / 2 - 8, 1) };
  }

  #drawDial({ pen }, raw, dot) {
    const { centre, radius } = this.#dial();
    const place = ({ x, y }) => ({ x: centre.x + x * radius, y: centre.y - y * radius });
    pen.save();
    if (this.action.type !== "position") {
      circle(pen, centre, radius, { stroke: colour.line, thickness: 3 });
      pen.clip();
    }
    this.#paintZone(pen, centre.x - radius, centre.y - radius, 2 * radius, 2 * radius);
    pen.restore();
    polyline(pen, [centre, place(dot)], colour.good, 1.5);
    circle(pen, place(dot), 4, { fill: colour.good });
    if (raw && length(raw) > 0) circle(pen, place(raw), 6, { stroke: colour.text });
  }

  #drawBar({ pen, width, height }, raw, dot) {
    const reach = width / 2 - 7;
    const place = (x) => ({ x: width / 2 + x * reach, y: height / 2 });
    this.#paintZone(pen, place(-1).x, 3, 2 * reach, height - 6);
    polyline(pen, [place(0), place(dot.x)], colour.good, 3);
    circle(pen, place(dot.x), 4, { fill: colour.good });
    if (raw && length(raw) > 0) circle(pen, place(raw.x), 6, { stroke: colour.text });
  }

  #allowDragging(moveStick) {
    const follow = (event) => {
      if (!this.canvas.hasPointerCapture(event.pointerId)) return;
      const { centre, radius } = this.#dial();
      const stick = { x: (event.offsetX - centre.x) / radius, y: (centre.y - event.offsetY) / radius };
      const beyondRim = Math.max(length(stick), 1);
      moveStick({ x: stick.x / beyondRim, y: stick.y / beyondRim });
    };
    this.canvas.classList.add("draggable");
    this.canvas.addEventListener("pointerdown", (event) => {
      this.canvas.setPointerCapture(event.pointerId);
      follow(event);
    });
    this.canvas.addEventListener("pointermove", follow);
    this.canvas.addEventListener("lostpointercapture", () => moveStick({ x: 0, y: 0 }));
  }
}

export const makeCard = (action, index, game) =>
  action.type === "button" ? new ButtonCard(action) : new ValueCard(action, index, game);

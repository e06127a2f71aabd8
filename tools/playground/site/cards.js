// One card for each action. A hollow ring is where a control is, and green is what the game gets.

import { beginDrawing, circle, colour, element, length, polyline, setText } from "./dom.js";

const MAP_SIDE = 160;
const TIMELINE_SECONDS = 3;

const number = (value, digits = 2) => value.toFixed(digits).replace(/^-(?=[0.]+$)/, "").replace("-", "−");
const withinRim = ({ x, y }) => ({ x: x / Math.max(Math.hypot(x, y), 1), y: y / Math.max(Math.hypot(x, y), 1) });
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
    setText(this.#why, state.why || note || state.prompt);
    this.root.classList.toggle("on", on);
  }
}

class ButtonCard extends Card {
  #now = 0;
  #past = [];

  draw({ pen, width, height }, state, seconds) {
    const on = state.held || state.pressed;
    this.#now += seconds;
    this.#past = this.#past.filter(({ end }) => this.#now - end < TIMELINE_SECONDS);
    const shade = state.cancelled ? colour.bad : state.pressed ? colour.text : colour.good;
    if (on || state.cancelled) this.#past.push({ end: this.#now, seconds, shade });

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

    const { presses, releases, cancels } = state;
    return { on, reading: `${presses} down · ${releases} up${cancels > 0 ? ` · ${cancels} cancelled` : ""}` };
  }
}

/** An action with a value. Of the sticks and triggers bound to it, it follows the one that is pushed furthest. */
class ValueCard extends Card {
  #pictures = new Map();
  #planar;
  #shown;

  constructor(action, index, game) {
    super(action);
    this.#planar = ["vector", "motion", "position"].includes(action.type);
    this.#shown = action.sources.findIndex(({ planar }) => planar === this.#planar);
    this.zoneMap = (source) => game.zoneMap(index, source, MAP_SIDE);
    this.root.classList.toggle("tall", this.#planar);
    const handles = [...action.sources.keys()].filter((source) => {
      const { draggable, planar } = action.sources[source];
      return draggable && planar === this.#planar;
    });
    if (handles.length > 0) this.#allowDragging(handles, (source, { x, y }) => game.drag(index, source, x, y));
  }

  draw(drawing, state) {
    const source = this.#follow(state.sources);
    const { type, sources } = this.action;
    const travels = type === "amount" || type === "motion";
    const pushed = source !== undefined && length(source.raw) > 0;

    // A distance has no place on a dial. There the dot is the share of the stick's top speed that the game gets, or
    // without a stick only the way that it goes.
    let dot = state.value;
    if (travels) dot = pushed ? source.share : { x: Math.tanh(state.value.x), y: Math.tanh(state.value.y) };
    if (type === "position") dot = { x: 2 * state.value.x - 1, y: 1 - 2 * state.value.y };
    else dot = withinRim(dot);
    if (this.#planar) this.#drawDial(drawing, source?.raw, dot);
    else this.#drawBar(drawing, source?.raw, dot);

    const format = (value, digits) => (this.#planar ? pair(value, digits) : number(value.x, digits));
    let reading = travels ? `${format(state.travel, 1)} in all` : format(state.value);
    if (pushed) reading = `${format(source.raw)}\n→ ${format(travels ? source.share : state.value)}`;
    return {
      on: type !== "position" && length(state.value) > 0,
      reading,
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
    const across = this.#planar ? Math.min(width, height) : width;
    return { centre: { x: width / 2, y: height / 2 }, radius: Math.max(across / 2 - 8, 1) };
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
    const reach = this.#dial().radius;
    const place = (x) => ({ x: width / 2 + x * reach, y: height / 2 });
    this.#paintZone(pen, place(-1).x, 3, 2 * reach, height - 6);
    polyline(pen, [place(0), place(dot.x)], colour.good, 3);
    circle(pen, place(dot.x), 4, { fill: colour.good });
    if (raw && length(raw) > 0) circle(pen, place(raw.x), 6, { stroke: colour.text });
  }

  /** The pointer moves whichever source in `handles` goes its way: a bar may have a trigger for each half. */
  #allowDragging(handles, move) {
    let held = null;
    const letGo = () => {
      if (held !== null) move(held, { x: 0, y: 0 });
      held = null;
    };
    const follow = (event) => {
      if (!this.canvas.hasPointerCapture(event.pointerId)) return;
      const { centre, radius } = this.#dial();
      const y = this.#planar ? (centre.y - event.offsetY) / radius : 0;
      const level = withinRim({ x: (event.offsetX - centre.x) / radius, y });
      const { sources } = this.action;
      const fitting = handles.filter((source) => !sources[source].oneWay || sources[source].negative === level.x < 0);
      const source = (fitting.includes(this.#shown) ? this.#shown : fitting[0]) ?? null;
      if (source !== held) letGo();
      held = source;
      if (held !== null) move(held, level);
    };
    this.canvas.classList.add("draggable");
    this.canvas.addEventListener("pointerdown", (event) => {
      if (!this.canvas.isConnected) return; // This very press has finished an edit, which made new cards.
      this.canvas.setPointerCapture(event.pointerId);
      follow(event);
    });
    this.canvas.addEventListener("pointermove", follow);
    this.canvas.addEventListener("lostpointercapture", letGo);
  }
}

export const makeCard = (action, index, game) =>
  action.type === "button" ? new ButtonCard(action) : new ValueCard(action, index, game);

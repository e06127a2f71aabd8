import { beginDrawing, byId, circle, colour, length, polyline } from "./dom.js";

const SPEED = 260; // pixels a second
const GRID = 48; // pixels
const TRAIL_FRAMES = 50;
const RIPPLE_SECONDS = 0.8;

const TOUCH_PHASES = { pointerdown: 0, pointermove: 1, pointerup: 2, pointercancel: 3 }; // As in tiller::TouchPhase.

const clamp = (value, least, most) => Math.min(Math.max(value, least), most);
const wrap = (value, period) => ((value % period) + period) % period;

/**
 * A toy that suits any profile. Its first vector flies a ship, its first motion slides the ground, its first axis or
 * amount sizes the ship, and every press sends out a ring.
 */
export class Stage {
  #profile;
  #ship = { x: 0, y: 0, heading: Math.PI / 2, size: 1 };
  #ground = { x: 0, y: 0 };
  #trail = [];
  #ripples = [];
  #touched = matchMedia("(pointer: coarse)").matches;
  #fingerChoice; // Undefined until the visitor makes one.
  #screenOpen = false;

  /** `touch(phase, x, y)` gets what the mouse does while it is a finger. */
  constructor(touch) {
    const canvas = byId("stage");
    let down = false;
    for (const [type, phase] of Object.entries(TOUCH_PHASES)) {
      canvas.addEventListener(type, (event) => {
        this.#touched ||= event.pointerType === "touch";
        if (event.pointerType !== "mouse") return;
        if (type === "pointerdown" && event.button === 0 && this.mouseIsFinger && !this.#screenOpen) {
          if (document.pointerLockElement) return;
          event.preventDefault(); // So the game gets no mouse events until the release.
          canvas.focus({ preventScroll: true });
          canvas.setPointerCapture(event.pointerId);
          down = true;
        }
        if (down) touch(phase, event.offsetX, event.offsetY);
        if (phase >= TOUCH_PHASES.pointerup) down = false;
      });
    }
  }

  /** At first it is one where only a finger could play. */
  get mouseIsFinger() {
    return Boolean(this.#profile?.takesTouch) && (this.#fingerChoice ?? !this.#profile.takesKeys);
  }

  switchFinger() {
    this.#fingerChoice = !this.mouseIsFinger;
  }

  use(profile) {
    this.#profile = profile;
  }

  clear() {
    this.#profile = this.#fingerChoice = undefined;
    beginDrawing(byId("stage"));
  }

  update(frame) {
    const drawing = beginDrawing(byId("stage"));
    this.#screenOpen = frame.screenOpen;
    this.#advance(frame, drawing);
    this.#drawGround(drawing);
    this.#drawShip(drawing);
    if (frame.screenOpen || frame.helpOpen) return;
    if (this.#touched || this.mouseIsFinger) this.#drawTouch(drawing, frame);
  }

  #advance({ actions, seconds }, { width, height }) {
    const first = (type) => actions[this.#profile.actions.findIndex((a) => a.type === type)]?.value ?? { x: 0, y: 0 };
    const [move, look, ship] = [first("vector"), first("motion"), this.#ship];
    ship.x = clamp(ship.x + move.x * SPEED * seconds, 20 - width / 2, width / 2 - 20);
    ship.y = clamp(ship.y - move.y * SPEED * seconds, 85 - height / 2, height / 2 - 20);
    if (length(move) > 0) ship.heading = Math.atan2(move.y, move.x);
    ship.size = clamp(ship.size + 0.15 * first("amount").x + first("axis").x * seconds, 0.5, 2.5);
    this.#ground = { x: wrap(this.#ground.x - 3 * look.x, GRID), y: wrap(this.#ground.y + 3 * look.y, GRID) };
    this.#trail = [...this.#trail.slice(-TRAIL_FRAMES), { x: ship.x, y: ship.y }];

    for (const ripple of this.#ripples) ripple.age += seconds / RIPPLE_SECONDS;
    this.#ripples = this.#ripples.filter(({ age }) => age < 1);
    this.#profile.actions.forEach(({ name, label }, index) => {
      if (!actions[index].pressed) return;
      const bearing = index * 2.4; // Each action's name flies off in a direction of its own.
      this.#ripples.push({ x: ship.x, y: ship.y, age: 0, text: label || name, bearing });
    });
  }

  #drawGround({ pen, width, height }) {
    for (let x = this.#ground.x; x < width; x += GRID) polyline(pen, [{ x, y: 0 }, { x, y: height }], "#ffffff0a");
    for (let y = this.#ground.y; y < height; y += GRID) polyline(pen, [{ x: 0, y }, { x: width, y }], "#ffffff0a");
  }

  #drawShip({ pen, width, height }) {
    const { x, y, heading, size } = this.#ship;
    pen.save();
    pen.translate(width / 2, height / 2);
    polyline(pen, this.#trail, "#56b4ff55", 2);
    for (const ripple of this.#ripples) {
      const radius = 18 * size + 50 * ripple.age;
      pen.globalAlpha = 1 - ripple.age;
      circle(pen, ripple, radius, { stroke: colour.good, thickness: 2 });
      pen.fillStyle = colour.good;
      if (this.#ripples.findLast(({ text }) => text === ripple.text) !== ripple) continue;
      const { text, bearing } = ripple;
      pen.fillText(text, ripple.x + Math.sin(bearing) * (radius + 32), ripple.y - Math.cos(bearing) * (radius + 12));
    }
    pen.globalAlpha = 1;
    pen.translate(x, y);
    pen.rotate(-heading);
    pen.scale(size, size);
    pen.fillStyle = colour.accent;
    pen.fill(new Path2D("M16 0 -11 11 -6 0 -11 -11Z"));
    pen.restore();
  }

  #drawTouch({ pen, width, height }, { contacts, touchActive }) {
    this.#profile.touch.forEach(({ name, stick, at, radius: share }, index) => {
      if (!touchActive[index]) return;
      const finger = contacts.find(({ control }) => control === index);
      const centre = stick && finger ? finger.origin : { x: at.x * width, y: at.y * height };
      const radius = share * Math.min(width, height);
      const look = finger ? { fill: "#5cd69222", stroke: colour.good } : { fill: "#ffffff0d", stroke: colour.faint };
      circle(pen, centre, radius, look);
      if (stick && finger) return;
      pen.fillStyle = finger ? colour.good : colour.faint;
      pen.fillText(name, centre.x, centre.y);
    });
    for (const { position } of contacts) circle(pen, position, 16, { fill: "#e4eaf344" });
  }
}

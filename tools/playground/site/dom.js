// What the page's parts share. Text only ever enters the page as text nodes, so none can become markup.

export const byId = (id) => document.getElementById(id);

export function element(tag, className, ...children) {
  const made = document.createElement(tag);
  if (className) made.className = className;
  made.append(...children);
  return made;
}

export function setText(node, text) {
  if (node.textContent !== text) node.textContent = text;
}

const style = getComputedStyle(document.documentElement);

/** The style sheet's colours, for the canvases. */
export const colour = Object.fromEntries(
  ["backdrop", "well", "line", "text", "faint", "accent", "good", "warm", "bad"].map((name) => [
    name,
    style.getPropertyValue(`--${name}`),
  ]),
);

/** Clears a canvas and gives a pen that draws on it in CSS pixels, sharp on any screen. */
export function beginDrawing(canvas) {
  const { clientWidth: width, clientHeight: height } = canvas;
  const pixels = [width, height].map((length) => Math.round(length * devicePixelRatio));
  if (canvas.width !== pixels[0] || canvas.height !== pixels[1]) [canvas.width, canvas.height] = pixels;
  const pen = canvas.getContext("2d");
  pen.setTransform(devicePixelRatio, 0, 0, devicePixelRatio, 0, 0);
  pen.clearRect(0, 0, width, height);
  pen.font = "12px system-ui, sans-serif";
  pen.textAlign = "center";
  pen.textBaseline = "middle";
  return { pen, width, height };
}

export function circle(pen, { x, y }, radius, { fill, stroke, thickness = 1.5 }) {
  pen.beginPath();
  pen.arc(x, y, Math.max(radius, 0), 0, 2 * Math.PI);
  if (fill) {
    pen.fillStyle = fill;
    pen.fill();
  }
  if (stroke) {
    pen.strokeStyle = stroke;
    pen.lineWidth = thickness;
    pen.stroke();
  }
}

export function polyline(pen, points, stroke, thickness = 1) {
  pen.beginPath();
  for (const { x, y } of points) pen.lineTo(x, y);
  pen.strokeStyle = stroke;
  pen.lineWidth = thickness;
  pen.stroke();
}

export const length = ({ x, y }) => Math.hypot(x, y);

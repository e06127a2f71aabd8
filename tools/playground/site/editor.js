import { byId, element } from "./dom.js";

const MOST_PROBLEMS_LISTED = 50;

// For colour only: the library does the parsing.
const TOKEN =
  /(?<comment>#.*)|(?<string>"(?:\\.|[^"\\])*"?|'[^']*'?)|(?<table>^\s*\[[\w.-]+\])|(?<number>-?\b\d[\d.]*|\btrue\b|\bfalse\b)|[\w-]+|./gsu;

/** The library counts characters from 1, and JavaScript UTF-16 units from 0. */
const offsetInLine = (line, column) => [...line].slice(0, Math.max(column - 1, 0)).join("").length;

function paintLine(line, problems) {
  const painted = element("div", problems[0]?.severity);
  const culprits = problems.map(({ column }) => offsetInLine(line, column));
  for (const { 0: token, index, groups } of line.matchAll(TOKEN)) {
    const classes = Object.keys(groups).filter((kind) => groups[kind]);
    if (culprits.some((offset) => offset >= index && offset < index + token.length)) classes.push("culprit");
    painted.append(classes.length > 0 ? element("span", classes.join(" "), token) : token);
  }
  painted.normalize();
  return painted;
}

/** The profile's text, with its errors and warnings marked where they are and listed below. */
export class Editor {
  #field = byId("text");

  constructor(onEdit) {
    this.#field.addEventListener("input", () => {
      this.#paint([]);
      onEdit();
    });
    // A phone's keyboard covers the page without making it smaller, in Safari at least.
    const fit = () => {
      document.documentElement.style.setProperty("--visible", `${visualViewport.height * visualViewport.scale}px`);
      if (document.activeElement === this.#field) byId("profile").scrollIntoView({ block: "nearest" });
      this.#revealCaret();
    };
    visualViewport.addEventListener("resize", fit);
    fit();
  }

  get text() {
    return this.#field.value;
  }

  open(text) {
    this.#field.value = text;
    this.#field.disabled = false;
    this.showProblems({ errors: [], warnings: [] });
  }

  /** Nothing can be typed until there is a profile to keep it in. */
  close() {
    this.open("");
    this.#field.disabled = true;
  }

  showProblems({ errors, warnings }) {
    const problems = [
      ...errors.map((error) => ({ ...error, severity: "error" })),
      ...warnings.map((warning) => ({ ...warning, severity: "warning" })),
    ];
    this.#paint(problems);
    byId("problems").replaceChildren(...problems.slice(0, MOST_PROBLEMS_LISTED).map((each) => this.#entry(each)));
    this.#revealCaret();
  }

  /** The list of problems and a phone's keyboard both take their room from the text. */
  #revealCaret() {
    if (document.activeElement !== this.#field) return;
    const line = this.text.slice(0, this.#field.selectionEnd).split("\n").length - 1;
    byId("lines").children[line].scrollIntoView({ block: "nearest" });
  }

  #paint(problems) {
    const byLine = {};
    for (const problem of problems) (byLine[problem.line] ??= []).push(problem);
    const lines = new DocumentFragment();
    this.text.split("\n").forEach((line, index) => lines.append(paintLine(line, byLine[index + 1] ?? [])));
    byId("lines").replaceChildren(lines);
  }

  #entry(problem) {
    const place = element("b", "", problem.line > 0 ? `Line ${problem.line}` : "Profile");
    const button = element("button", problem.severity, place, element("span", "", problem.message));
    button.addEventListener("click", () => this.#goTo(problem));
    return element("li", "", button);
  }

  #goTo({ line, column }) {
    const lines = this.text.split("\n");
    const index = Math.min(Math.max(line, 1), lines.length) - 1;
    const lineStart = lines.slice(0, index).reduce((sum, text) => sum + text.length + 1, 0);
    const offset = lineStart + offsetInLine(lines[index], column);
    this.#field.focus({ preventScroll: true });
    this.#field.setSelectionRange(offset, offset);
    byId("lines").children[index].scrollIntoView({ block: "center" });
  }
}

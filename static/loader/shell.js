// Draws the board's shell at once, and catches a first click made while Python loads.
// It only guesses at the board: Python checks the guess before it plays the click.
(() => {
  const MAX_SIDE = 1000;
  const MAX_SHELL_SIDE = 60; // enough to fill the view; Python builds the rest
  const root = document.documentElement;
  const byId = (id) => document.getElementById(id);
  const board = byId("board");
  const levels = [...byId("picker-form").querySelectorAll("[data-size]")];
  const sizeOf = (level) => level?.dataset.size.split(" ").map(Number);

  function stored(key) {
    try {
      return JSON.parse(localStorage.getItem(`minesweeper/${key}`)) ?? {};
    } catch {
      return {};
    }
  }

  const link = new URLSearchParams(location.hash.slice(1).toLowerCase());
  byId("play").hidden = ["replay", "position"].some((key) => link.has(key)) || (link.has("page") && link.get("page") !== "play");

  function linkedSize() {
    if (link.has("mbf")) {
      const hex = link.get("mbf").replace(/\s/g, "");
      return [hex.slice(2, 4), hex.slice(0, 2), hex.slice(4, 8)].map((part) => parseInt(part, 16));
    }
    if (link.has("daily")) return sizeOf(levels[1]);
    if (link.has("level")) return sizeOf(levels.find((level) => level.value === link.get("level")));
    return ["rows", "cols", "mines"].map((key) => Number(link.get(key)));
  }

  const isSize = (size) =>
    Array.isArray(size) &&
    size.length === 3 &&
    size.every((number) => Number.isInteger(number) && number > 0) &&
    Math.max(size[0], size[1]) <= MAX_SIDE;

  const settings = stored("settings");
  const [rows, cols, mines] = [linkedSize(), settings.size, sizeOf(levels[0])].find(isSize);
  if (typeof settings.theme === "string") root.dataset.theme = settings.theme;
  byId("play").style.setProperty("--rows", rows);
  byId("play").style.setProperty("--cols", cols);
  byId("play").toggleAttribute("data-wide", cols > Math.max(rows, 12) && rows * cols <= 1000);
  if (settings.cell_size > 0) byId("play").style.setProperty("--chosen", `${settings.cell_size}px`);
  byId("mines-left").textContent = mines;
  byId("play").style.setProperty("--digits", Math.max(String(mines).length, 2));
  try {
    byId("welcome").hidden = Object.keys(localStorage).some((key) => key.startsWith("minesweeper/"));
  } catch {
    byId("welcome").hidden = false;
  }

  // A build lists, for each language, the tags that it serves and the words that show early.
  const languages = JSON.parse(byId("shell").dataset.languages ?? "[]");
  const shorter = (tag) => (tag ? [tag, ...shorter(tag.replace(/-?[^-]*$/, ""))] : []);
  const language = [String(settings.language ?? ""), ...navigator.languages]
    .flatMap((wish) => shorter(wish.toLowerCase()))
    .map((wish) => languages.find(({ tags }) => tags.some((tag) => tag.toLowerCase() === wish)))
    .find(Boolean);
  if (language) root.lang = language.tags[0];
  const worded = [document, byId("early-words").content].flatMap((part) => [...part.querySelectorAll("[data-early]")]);
  for (const element of worded) {
    const english = (element.dataset.text = element.textContent);
    element.textContent = language?.words[english] ?? english;
  }

  const level = link.has("daily") ? "daily" : levels.find((each) => each.dataset.size === `${rows} ${cols} ${mines}`)?.value;
  const named = worded.find((element) => level && element.dataset.level === level);
  byId("level-name").textContent = named?.textContent ?? `${cols} × ${rows}`;

  const clone = (name) => byId(`${name}-template`).content.firstElementChild.cloneNode();
  for (let row = 0; row < Math.min(rows, MAX_SHELL_SIDE); row++) {
    const line = board.appendChild(clone("row"));
    for (let col = 0; col < Math.min(cols, MAX_SHELL_SIDE); col++) {
      Object.assign(line.appendChild(clone("cell")).dataset, { row, col });
    }
  }

  // The other half of the loader explains every failure but its own.
  const onError = ({ target }) => {
    if (target.id !== "loader") return;
    const message = byId("early-words").content.querySelector("[data-name=download_failed]");
    byId("alert").textContent = message.textContent.replace("{file}", "runtime.js");
    byId("notice").hidden = false;
    addEventListener("DOMContentLoaded", () => (byId("loading").hidden = true));
  };
  addEventListener("error", onError, { capture: true });

  // The browser says this once, often before Python is there to hear it.
  addEventListener("beforeinstallprompt", (event) => (window.installPrompt = event));

  // Only the first click counts: a second one would be made blind.
  function hold(what, target) {
    board.querySelector("[data-pressed]")?.removeAttribute("data-pressed");
    delete board.dataset.early;
    if (!target?.matches?.("#board [role=gridcell]")) return;
    target.dataset.pressed = "";
    board.dataset.early = `${what} ${target.dataset.row} ${target.dataset.col} ${rows} ${cols}`;
  }

  const listening = new AbortController();
  const whileLoading = (kind, handler) =>
    document.addEventListener(
      kind,
      (event) => ("ready" in root.dataset ? listening.abort() : handler(event)),
      { signal: listening.signal },
    );
  const pressing = () => board.dataset.early?.startsWith("press");

  whileLoading("mousedown", (event) => {
    if (!board.dataset.early && event.button === 0 && !event.ctrlKey) hold("press", event.target);
  });
  whileLoading("mousemove", (event) => pressing() && hold("press", event.target));
  whileLoading("mouseup", (event) => pressing() && event.button === 0 && hold("click", event.target));
  whileLoading("contextmenu", (event) => board.contains(event.target) && event.preventDefault());
})();

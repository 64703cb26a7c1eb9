"""CodeMirror, loaded on demand. It lives in a shadow root, where the policy allows its styles."""

from collections.abc import Callable
from typing import Any

from pyodide.ffi import create_proxy, to_js
from pyscript import window

from game.text import say
from game.web.browser.dom import DomEvent, Element, by_id, listen, options

ESCAPE_MS = 5000  # for which Tab leaves the editor
DEEPEST_HANG = 16  # characters, so that a wrapped line keeps some room on a phone
PARTS = ("core", "state", "view", "commands", "language", "python")
# CodeMirror's own colours suit only a light page, so each stands for one of the theme's.
COLOURS = {"#708": "--number-4", "#940": "--ink-soft", "#a11": "--number-2", "#164": "--number-5"}
THEME = {
    "&": {
        "width": "calc(100% / var(--scale, 1))",
        "height": "calc(100% / var(--scale, 1))",
        "transform": "scale(var(--scale))",
        "transformOrigin": "0 0",
        "color": "var(--ink)",
        "backgroundColor": "var(--surface)",
    },
    "&.cm-focused": {"outline": "none"},
    ".cm-scroller": {"fontFamily": "var(--font-code)", "lineHeight": "1.5"},
    ".cm-content": {"caretColor": "var(--ink)"},
    ".cm-line": {
        "--hang": "calc((var(--indent, 0) + 2) * 1ch)",
        "paddingLeft": "calc(6px + var(--hang))",
        "textIndent": "calc(-1 * var(--hang))",
    },
    ".cm-cursor": {"borderLeftColor": "var(--ink)"},
    ".cm-gutters": {"background": "var(--surface)", "color": "var(--ink-soft)", "border": "none"},
    ".cm-gutter.cm-foldGutter": {"display": "var(--folds, flex) !important"},
    ".cm-activeLine, .cm-activeLineGutter": {"background": "var(--fill)"},
    ".cm-selectionBackground": {"background": "var(--hover) !important"},
    ".cm-tooltip, .cm-panels": {"background": "var(--page)", "color": "var(--ink)"},
}


async def load_editor(
    host: Element, on_edit: Callable[[str], None], on_run: Callable[[], None]
) -> "Editor":
    """The editor, inside `host`. Raises JsException if it cannot be downloaded."""
    modules = await window.Promise.all(
        to_js([getattr(by_id("loader").codemirror, part) for part in PARTS])
    )
    return Editor(host, dict(zip(PARTS, modules, strict=True)), on_edit, on_run)


def _wrapping(module: Any) -> list[Any]:
    """Long lines wrap, and go on deeper than they began, so that Python's blocks still show."""
    depths = [
        module.Decoration.line(options(attributes=options(style=f"--indent: {depth}")))
        for depth in range(DEEPEST_HANG + 1)
    ]
    indents = module.MatchDecorator.new(
        options(
            regexp=window.RegExp.new("^ +", "g"),
            decorate=create_proxy(
                lambda add, start, end, *_: add(
                    start, start, depths[min(end - start, DEEPEST_HANG)]
                )
            ),
        )
    )
    view = module.EditorView
    return [view.lineWrapping, view.decorations.of(indents.createDeco.bind(indents))]


class Editor:
    def __init__(
        self,
        host: Element,
        parts: dict[str, Any],
        on_edit: Callable[[str], None],
        on_run: Callable[[], None],
    ) -> None:
        self._on_edit, self._on_run = on_edit, on_run
        self._name = self._source = ""
        self._states = parts["state"].EditorState
        view, language = parts["view"].EditorView, parts["language"]
        colours = [
            options(tag=spec.tag, color=f"var({COLOURS.get(spec.color, '--accent')})")
            for spec in language.defaultHighlightStyle.specs
            if hasattr(spec, "color")
        ]
        keys = [
            options(key="Mod-Enter", run=create_proxy(self._run)),
            options(key="Escape", run=create_proxy(self._let_tab_leave)),
            parts["commands"].indentWithTab,
        ]
        self._extensions = [
            parts["view"].keymap.of(to_js(keys)),
            parts["core"].basicSetup,
            parts["python"].python(),
            language.indentUnit.of("    "),
            language.syntaxHighlighting(language.HighlightStyle.define(to_js(colours))),
            view.theme(to_js(THEME, dict_converter=window.Object.fromEntries)),
            *_wrapping(parts["view"]),
            view.updateListener.of(create_proxy(self._on_update)),
        ]
        self._attributes = view.contentAttributes
        root = host.attachShadow(options(mode="open"))
        self._view = view.new(options(parent=root, root=root))
        listen(self._view.contentDOM, "beforeinput", self._on_input)

    def show(self, name: str, source: str) -> None:
        """Show a draft. Another draft starts a new history, so that Undo cannot mix the two."""
        is_new, changed = name != self._name, source != self._source
        self._name, self._source = name, source
        if is_new:
            label = self._attributes.of(
                options(**{"aria-label": say("Python code"), "tabindex": "0"})
            )
            self._view.setState(
                self._states.create(options(doc=source, extensions=[*self._extensions, label]))
            )
        elif changed:
            change = {"from": 0, "to": self._view.state.doc.length, "insert": source}
            self._view.dispatch(options(changes=change))

    def translate(self) -> None:
        self._view.contentDOM.setAttribute("aria-label", say("Python code"))

    def go_to(self, line: int) -> None:
        """Select a line, and put the focus there."""
        document = self._view.state.doc
        found = document.line(min(max(line, 1), document.lines))
        selection = {"anchor": getattr(found, "from"), "head": found.to}
        self._view.dispatch(options(selection=selection, scrollIntoView=True))
        self._view.focus()

    def _run(self, *_: object) -> bool:
        self._on_run()
        return True

    def _let_tab_leave(self, *_: object) -> bool:
        """CodeMirror does this itself only when Escape has nothing else to do."""
        self._view.setTabFocusMode(ESCAPE_MS)
        return False

    def _on_input(self, event: DomEvent) -> None:
        """Typing over a selection makes Chrome add inline styles, which the policy refuses."""
        state = self._view.state
        if event.inputType == "insertText" and event.cancelable and not state.selection.main.empty:
            event.preventDefault()
            self._view.dispatch(state.replaceSelection(event.data or ""))

    def _on_update(self, update: Any) -> None:
        if update.docChanged and (source := update.state.doc.toString()) != self._source:
            self._source = source
            self._on_edit(source)

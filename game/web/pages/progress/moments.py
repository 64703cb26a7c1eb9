"""The dialog that lists the moments behind a figure, and the buttons that open it."""

from game.app.pages.progress.insights import GameInsights
from game.coach.leaks import Moment
from game.web.browser.dates import date_writer
from game.web.browser.dom import DomEvent, Element, by_id, listen, show_text, template
from game.web.widgets.dialogs import dialog


class MomentsDialog:
    def __init__(self, page: GameInsights) -> None:
        self._page = page
        self._dialog = dialog("moments")
        self._behind: dict[str, tuple[str, list[Moment], bool]] = {}
        listen(by_id("insights"), "click", self._on_click)

    def offer(
        self, button: Element, key: str, title: str, moments: list[Moment], *, risks: bool = False
    ) -> None:
        """Make a button list these moments. Their amounts are pauses unless `risks`."""
        button.disabled = not moments
        button.setAttribute("data-moments", key)
        self._behind[key] = title, moments, risks

    def close(self) -> None:
        self._dialog.close()

    def _on_click(self, event: DomEvent) -> None:
        if not (button := event.target.closest("[data-moments]:enabled")):
            return
        title, moments, risks = self._behind[button.getAttribute("data-moments")]
        links, when = [], date_writer(with_time=True)
        for moment in self._page.links(moments, risks=risks):
            links.append(link := template("moment-link").cloneNode(True))
            words, date, figure = link.querySelectorAll("span span, small, b")
            link.href, words.textContent = moment.address, moment.words
            date.textContent, figure.textContent = when(moment.finished_at), moment.figure
        show_text("moments-title", title)
        by_id("moment-links").replaceChildren(*links)
        self._dialog.showModal()

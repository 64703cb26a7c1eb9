"""Draws the insights page. Each figure is a button that lists the moments behind it."""

from game.app.pages.handover import Handover
from game.app.pages.names import size_name
from game.app.pages.progress.insights import RECENT_GAMES, GameInsights, change_words, speed_shapes
from game.app.pages.services import Services
from game.coach.advice import brief_seconds, label
from game.coach.insights.insights import Insights
from game.coach.leaks import Moment
from game.formats.links.drills import drill_of
from game.formats.links.link import Link
from game.play.rules import Rules
from game.text import say
from game.web.browser.dates import date_writer
from game.web.browser.dom import (
    DomEvent,
    Element,
    by_id,
    listen,
    on_click,
    progress_bar,
    show_text,
    template,
)
from game.web.pages.progress.advice_card import draw_advice
from game.web.widgets.dialogs import dialog
from game.web.widgets.drawing import Shapes
from game.web.widgets.shares import draw_shares

_ARROWS = {"better": "↓", "worse": "↑"}


class InsightsPage:
    def __init__(self, services: Services) -> None:
        self._go_to = services.go_to
        self._page = page = GameInsights(
            services, self._draw, progress_bar(by_id("insights-progress"))
        )
        self._speed, self._dialog = Shapes(by_id("speed-chart")), dialog("moments")
        self._behind: list[tuple[str, list[Moment], bool]] = []  # title, moments, are they risks
        listen(by_id("insights"), "click", self._on_click)
        listen(
            by_id("insights-span"), "change", lambda e: page.open(all_games=e.target.value == "all")
        )
        listen(by_id("speed-size"), "change", lambda _: self._draw())
        for name in ("insights-import", "insights-import-more"):
            on_click(name, services.choose_files)

    def show(self, link: Link, handed: Handover) -> None:
        self._page.open()

    def read_again(self) -> None:
        self._page.open()

    def hide(self) -> None:
        self._dialog.close()
        self._page.close()

    def translate(self) -> None:
        self._draw()

    def _draw(self) -> None:
        page, found = self._page, self._page.insights
        if not found:
            return
        self._behind = []
        by_id("insights-empty").hidden = not found.games_needed or bool(page.waiting)
        by_id("insights-body").hidden = bool(found.games_needed)
        by_id("insights-span").hidden = not page.has_older
        show_text("insights-recent", say("Last {count}", count=RECENT_GAMES))
        show_text("insights-needed", found.sentence)
        waiting = (
            say("Reviewing your games, newest first. Still to do: {count:,}.", count=page.waiting)
            if page.waiting
            else ""
        )
        show_text("insights-waiting", waiting)
        if not found.games_needed:
            self._draw_leaks(found)
            self._draw_speed(found)
            self._draw_skills(found)
            self._draw_losses(found)
            self._draw_drilled()

    def _draw_leaks(self, found: Insights) -> None:
        draw_advice(by_id("insights-advice"), found.advice)
        by_id("insights-calm").hidden = bool(found.advice)
        show_text("insights-calm", found.sentence)
        first = next(iter(found.open_leaks), None)
        leads = first and found.advice and found.advice.topic == first.name
        by_id("leak-figure").parentElement.hidden = not leads
        show_text("leak-figure", brief_seconds(first.ms_per_game) if first else "")
        rows = []
        for leak in found.leaks:
            name = str(label(leak.name, leak.reduced))
            name = say("{name} (mended)", name=name) if leak.mended else name
            figure = say("{seconds} s", seconds=brief_seconds(leak.ms_per_game))
            rows.append(self._line(name, figure, leak.moments))
            rows[-1].setAttribute("data-leak", leak.name)
        by_id("leaks").replaceChildren(*rows)
        by_id("leaks").parentElement.hidden = not rows

    def _draw_drilled(self) -> None:
        drilled = self._page.drilled.items()
        rows = [
            self._line(str(label(skill)), change_words(change), []) for skill, change in drilled
        ]
        by_id("drilled").replaceChildren(*rows)
        by_id("drilled").parentElement.hidden = not rows

    def _draw_speed(self, found: Insights) -> None:
        choice = by_id("speed-size")
        chosen, sizes = choice.value, {str(size): size for size in found.speeds}
        choice.replaceChildren()
        for value, size in sizes.items():
            option = template("option").cloneNode()
            option.value, option.textContent = value, size_name(Rules(*size))
            option.selected = value == chosen
            choice.append(option)
        by_id("speed").hidden = not sizes
        if sizes:
            points = found.speeds[sizes[choice.value]]
            self._speed.show(speed_shapes(points))
            first, last = (f"{points[at].smooth:.2f}" for at in (0, -1))
            words = say(
                "Your speed over {n:,} game, from {first} to {last} 3BV a second.",
                "Your speed over {n:,} games, from {first} to {last} 3BV a second.",
                n=len(points),
                first=first,
                last=last,
            )
            by_id("speed-chart").setAttribute("aria-label", words)

    def _draw_skills(self, found: Insights) -> None:
        slowest = max((row.each for row in found.skills), default=0) or 1
        worst, lines = next((leak.name for leak in found.open_leaks), ""), []
        for row in found.skills:
            lines.append(line := template("skill").cloneNode(True))
            name = str(label(row.skill, row.reduced))
            title, met, time, mistakes, _ = line.children
            drill = line.querySelector("a")
            drill.href = f"#page=practice&drill={drill_of(row.skill, row.reduced)}"
            drill.textContent = say("Drill")
            title.textContent, met.textContent = name, f"{row.met:,}"
            line.setAttribute("data-skill", row.skill)
            line.toggleAttribute("data-leaks", row.skill == worst)
            line.querySelector("i").style.setProperty("--share", row.each / slowest)
            each = say("{seconds} s", seconds=brief_seconds(row.each))
            self._fill(time, each, name, row.slowest, row.time_trend)
            self._fill(mistakes, f"{row.mistakes:,}", name, row.mistaken, row.mistake_trend)
        by_id("skill-rows").replaceChildren(*lines)

    def _fill(
        self, cell: Element, figure: str, title: str, moments: list[Moment], trend: str | None
    ) -> None:
        button, arrow = cell.querySelectorAll("button, small")
        button.textContent = figure
        self._leads_to(button, title, moments)
        if trend in _ARROWS:
            arrow.textContent, arrow.className = _ARROWS[trend], trend
            arrow.title = say("improving") if trend == "better" else say("getting worse")
            arrow.setAttribute("role", "img")
            arrow.setAttribute("aria-label", arrow.title)

    def _draw_losses(self, found: Insights) -> None:
        shares, rows = self._page.loss_shares(), []
        lost = sum(tally.total for tally in found.losses.values())
        by_id("losses").hidden = not lost
        show_text(
            "losses-title", say("Why you lost {n:,} game", "Why you lost {n:,} games", n=lost)
        )
        draw_shares(by_id("loss-shares"), None, shares)
        for share in shares:
            rows.append(
                self._line(share.words, share.figure, found.losses[share.name].moments, risks=True)
            )
            rows[-1].setAttribute("data-loss", share.name)
            rows[-1].style.setProperty("--tone", f"var(--{share.tone})")
        rows += [
            self._line(say("Of these: {name}", name=label(cause)), str(total), moments, risks=True)
            for cause, (total, moments) in found.causes.items()
            if total
        ]
        by_id("loss-rows").replaceChildren(*rows)
        guesses = found.guesses
        by_id("guesses").hidden = not (guesses.forced or guesses.needless.total)
        by_id("guess-rows").replaceChildren(
            *(
                self._line(str(label(name)), f"{tally.total:,}", tally.moments, risks=True)
                for name, tally in (
                    ("needless", guesses.needless),
                    ("poor-guess", guesses.not_the_safest),
                )
            )
        )
        cost = f"{guesses.given_away:.1f}"
        show_text(
            "guess-cost",
            say(
                "Forced guesses: {count:,}. Expected wins that they gave away, against the best "
                "choices: {cost}.",
                count=guesses.forced,
                cost=cost,
            ),
        )

    def _line(
        self, words: str, figure: str, moments: list[Moment], *, risks: bool = False
    ) -> Element:
        button = template("figure-line").cloneNode(True)
        button.firstElementChild.textContent, button.lastElementChild.textContent = words, figure
        self._leads_to(button, words, moments, risks=risks)
        return button

    def _leads_to(
        self, button: Element, title: str, moments: list[Moment], *, risks: bool = False
    ) -> None:
        button.disabled = not moments
        button.setAttribute("data-moments", len(self._behind))
        self._behind.append((title, moments, risks))

    def _on_click(self, event: DomEvent) -> None:
        if dot := event.target.closest("[data-game]"):
            self._go_to(f"#page=replay&game={dot.getAttribute('data-game')}")
        elif button := event.target.closest("[data-moments]"):
            title, moments, risks = self._behind[int(button.getAttribute("data-moments"))]
            links, when = [], date_writer(with_time=True)
            for moment in self._page.links(moments, risks=risks):
                links.append(link := template("moment-link").cloneNode(True))
                words, date, figure = link.querySelectorAll("span span, small, b")
                link.href, words.textContent = moment.address, moment.words
                date.textContent, figure.textContent = when(moment.finished_at), moment.figure
            show_text("moments-title", title)
            by_id("moment-links").replaceChildren(*links)
            self._dialog.showModal()

"""Draws the insights page: one finding, and the figures behind it."""

from math import ceil

from game.app.pages.coaching import Reading
from game.app.pages.handover import Handover
from game.app.pages.progress.insight_figures import change_words, tenths, trend_shapes, trend_words
from game.app.pages.progress.insights import GameInsights
from game.app.pages.services import Services
from game.app.pages.train.pictures import PICTURES
from game.coach.advice import brief_seconds, label
from game.coach.insights.insights import Insights
from game.coach.levels import level_label
from game.coach.topics import WINS
from game.formats.links.link import Link
from game.play.rules import LEVELS
from game.text import say
from game.text.numbers import whole_percent
from game.training.lengths import drill_minutes
from game.web.browser.dom import (
    by_id,
    listen,
    on_click,
    progress_bar,
    set_text,
    show_text,
    template,
)
from game.web.pages.progress.bars import draw_losses, draw_times
from game.web.pages.progress.moments import MomentsDialog
from game.web.widgets.drawing import Shapes
from game.web.widgets.still_board import draw_still

MOST_LEVELS = 4  # on offer at once: the most played
FEWEST_DOTS = 5  # A line through fewer wins would show only chance.


class InsightsPage:
    def __init__(self, services: Services) -> None:
        self._page = page = GameInsights(
            services, self._draw, progress_bar(by_id("insights-progress"))
        )
        self._trend, self._moments = Shapes(by_id("trend-chart")), MomentsDialog(page)
        self._drawn: Reading | None = None
        self._levels: list[str] = []
        listen(
            by_id("insights-choices"),
            "change",
            lambda e: page.choose(**{e.target.name: e.target.value}),
        )
        on_click("insights-folder", lambda: by_id("folder-input").click())
        on_click("insights-files", lambda: by_id("file-input").click())

    def show(self, link: Link, handed: Handover) -> None:
        self._page.open()

    def read_again(self) -> None:
        self._page.open()

    def hide(self) -> None:
        self._moments.close()
        self._page.close()

    def translate(self) -> None:
        self._drawn = None
        self._draw()

    def _draw(self) -> None:
        if not (reading := self._page.reading):
            return
        if reading is not self._drawn:
            self._drawn = reading
            self._draw_reading(reading)
        self._draw_snapshot(reading.insights)

    def _draw_reading(self, reading: Reading) -> None:
        found = reading.insights
        by_id("insights-empty").hidden = not found.games_needed or bool(reading.waiting)
        # Too few games for advice can still show how they ended.
        by_id("insights-body").hidden = bool(found.games_needed) and not found.lost.lost
        home = by_id("insights-empty" if found.games_needed else "insights-side")
        if not home.contains(offer := by_id("insights-import")):
            home.append(offer)
        show_text("insights-needed", found.sentence)
        show_text("insights-level", level_label(reading.level) if reading.level else "")
        waiting = say(
            "Reviewing your games, newest first. Still to do: {count:,}.", count=reading.waiting
        )
        show_text("insights-waiting", waiting if reading.waiting else "")
        self._draw_choices(reading)
        draw_times(found, self._moments)
        draw_losses(found, self._moments)
        # The card for the player's goal comes first.
        first, second = ("losses", "times") if found.goal == WINS else ("times", "losses")
        by_id(first).after(by_id(second))
        self._draw_finding(found)
        self._draw_standing(found)
        self._draw_notes(found)

    def _draw_choices(self, reading: Reading) -> None:
        group, goals = by_id("insights-levels"), by_id("insights-goals")
        offered = sorted(reading.levels, key=lambda level: level != reading.level)[:MOST_LEVELS]
        levels = [name for name in LEVELS if name in offered] + sorted(set(offered) - set(LEVELS))
        if levels != self._levels:  # Otherwise the buttons stay, and keep the focus.
            self._levels = levels
            group.replaceChildren(*(template("coach-level").cloneNode(True) for _ in levels))
        for level, choice in zip(levels, group.children, strict=True):
            radio, words = choice.children
            radio.value, radio.checked = level, level == reading.level
            words.textContent = str(level_label(level))
        group.hidden, goals.hidden = len(levels) < 2, bool(reading.insights.games_needed)
        goals.querySelector(f"[value={reading.insights.goal}]").checked = True

    def _draw_finding(self, found: Insights) -> None:
        by_id("insights-advice").hidden = not (finding := found.finding)
        by_id("insights-calm").hidden = bool(finding or found.games_needed)
        show_text("calm-words", found.sentence)
        if not finding:
            return
        title, drill = str(finding.advice.title), by_id("finding-drill")
        show_text("finding-title", title)
        cost = say("{seconds} s a game", seconds=brief_seconds(finding.ms or 0))
        pieces = str(finding.text).partition(cost)
        for element, piece in zip(by_id("insights-why").children, pieces, strict=True):
            set_text(element, piece)
        drill.href = f"#page=practice&drill={finding.advice.drill}"
        minutes = ceil(drill_minutes(finding.advice.drill))
        set_text(drill, say("Drill it: {n} minute", "Drill it: {n} minutes", n=minutes))
        watch, count = by_id("finding-moments"), len(finding.moments)
        watch.hidden = not count
        watch.textContent = say("Watch {n} moment", "Watch {n} moments", n=count)
        self._moments.offer(watch, "finding", title, finding.moments, risks=finding.ms is None)

    def _draw_snapshot(self, found: Insights) -> None:
        link, board, snapshot = by_id("finding-position"), by_id("snapshot"), self._page.snapshot
        moments = found.finding.moments if found.finding else []
        link.hidden = not moments
        board.replaceChildren()
        if moments:
            link.href = self._page.links(moments[:1], risks=False)[0].address
        if not snapshot:
            return
        looks = [[{"state": state} for state in row] for row in snapshot.states]
        looks[snapshot.move[0]][snapshot.move[1]]["moved"] = ""
        draw_still(board, looks)

    def _draw_standing(self, found: Insights) -> None:
        level, trend, losses = (
            level_label(found.level) if found.level else "",
            found.trend,
            found.lost,
        )
        by_id("win-rate").hidden = found.goal != WINS and bool(trend)
        show_text(
            "win-rate-title",
            say(
                "{level}, last {n:,} game", "{level}, last {n:,} games", level=level, n=losses.games
            ),
        )
        share = losses.won / (losses.games or 1)
        show_text("win-rate-figure", say("{percent}%", percent=whole_percent(share)))
        show_text("win-rate-words", say("{n:,} win", "{n:,} wins", n=losses.won))
        by_id("win-rate-bar").style.setProperty("--share", f"{share:.1%}")
        by_id("trend").hidden = not trend
        if not trend:
            return
        show_text(
            "trend-title",
            say("{level}, last {n} win", "{level}, last {n} wins", level=level, n=trend.wins),
        )
        show_text("trend-figure", tenths(trend.ms))
        show_text("trend-change", trend_words(trend.change))
        by_id("trend-change").className = "ahead" if (trend.change or 0) < 0 else ""
        chart, times = by_id("trend-chart"), trend.times
        chart.toggleAttribute("hidden", len(times) < FEWEST_DOTS)
        self._trend.show(trend_shapes(times) if len(times) >= FEWEST_DOTS else [])
        words = say(
            "Your winning times, between {best} and {worst}.",
            best=tenths(min(times)),
            worst=tenths(max(times)),
        )
        chart.setAttribute("aria-label", words)

    def _draw_notes(self, found: Insights) -> None:
        by_id("strength").hidden = not found.strength
        if found.strength:
            show_text("strength-title", found.strength.title)
            show_text("strength-text", found.strength.text)
        rows = []
        for skill, change in self._page.drilled.items():
            rows.append(row := template("drilled").cloneNode(True))
            board, name, figure = row.children
            draw_still(board, PICTURES[skill].looks)
            set_text(name, str(label(skill)))
            set_text(figure, change_words(change))
        by_id("drilled").replaceChildren(*rows)
        by_id("drilled").parentElement.hidden = not rows

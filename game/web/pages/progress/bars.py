"""Draws the insights page's cards of bars: where the time goes, and why games are lost."""

from game.app.pages.progress.insight_figures import Bar, loss_bars, time_bars
from game.coach.advice import brief_seconds, label
from game.coach.insights.insights import Insights
from game.coach.insights.trends import SkillRow
from game.coach.topics import PATTERN_TIME, WINS
from game.formats.links.drills import drill_of
from game.solve.patterns.skills import GUESS, SINGLE
from game.text import say
from game.web.browser.dom import Element, by_id, fill_text, show_text, template
from game.web.pages.progress.moments import MomentsDialog

_ARROWS = {"better": "↓", "worse": "↑"}


def draw_times(found: Insights, moments: MomentsDialog) -> None:
    by_id("times").hidden = not (times := found.times)
    if not times:
        return
    seconds = round(times.ms / 1000)
    show_text(
        "times-title", say("Where your {n:,} second goes", "Where your {n:,} seconds go", n=seconds)
    )
    by_id("times").toggleAttribute("data-compared", times.compared)
    peers = times.ms if times.compared else None
    for name, time in (("peers-key", peers), ("faster-key", times.faster_ms)):
        by_id(name).hidden = not time
        show_text(name, say("players at {seconds} s", seconds=round((time or 0) / 1000)))
    show_text("times-note", times.note)
    skills = [row for row in found.skills if row.skill not in (SINGLE, GUESS)]
    was_open, rows = bool(by_id("times").querySelector("details[open]")), []
    for bar in time_bars(times, found.finding.part if found.finding else None):
        if bar.name == PATTERN_TIME and skills:
            rows.append(row := _patterns(bar, skills, moments))
            row.open = was_open
        else:
            rows.append(row := _button(bar))
            moments.offer(row, f"time/{bar.name}", bar.title, bar.moments)
        row.setAttribute("data-time", bar.name)
    by_id("time-rows").replaceChildren(*rows)


def draw_losses(found: Insights, moments: MomentsDialog) -> None:
    losses, rows = found.lost, []
    by_id("losses").hidden = not losses.lost
    show_text(
        "losses-title", say("Why you lost {n:,} game", "Why you lost {n:,} games", n=losses.lost)
    )
    for bar in loss_bars(losses, advising=found.goal == WINS):
        rows.append(row := _button(bar))
        row.setAttribute("data-cause", bar.name)
        moments.offer(row, f"loss/{bar.name}", bar.title, bar.moments, risks=True)
    by_id("loss-rows").replaceChildren(*rows)


def _button(bar: Bar) -> Element:
    button = template("bar-button").cloneNode()
    _fill(button, bar)
    return button


def _fill(row: Element, bar: Bar) -> None:
    row.append(*template("bar").cloneNode(True).children)
    row.toggleAttribute("data-leads", bar.leads)
    title, about, track, figure, gap, versus = row.children
    title.textContent, about.textContent, figure.textContent = bar.title, bar.about, bar.figure
    gap.textContent, gap.className = bar.gap, f"gap {bar.standing}"
    versus.textContent = say("against players at your speed") if bar.gap else ""
    for mark, share in zip(track.children, (bar.length, bar.faster, bar.peers), strict=True):
        mark.hidden = share is None
        mark.style.setProperty("--share", f"{share or 0:.1%}")


def _patterns(bar: Bar, skills: list[SkillRow], moments: MomentsDialog) -> Element:
    """The row that opens on each pattern, with the one that takes most time in all first."""
    details = template("patterns").cloneNode(True)
    fill_text(details)
    _fill(details.firstElementChild, bar)
    for row in sorted(skills, key=lambda row: -row.met * row.each):
        details.querySelector("tbody").append(line := template("skill").cloneNode(True))
        name, key = str(label(row.skill, row.reduced)), drill_of(row.skill, row.reduced)
        title, met, time, mistakes, last = line.children
        drill = last.firstElementChild
        drill.href, drill.textContent = f"#page=practice&drill={key}", say("Drill")
        title.textContent, met.textContent = name, f"{row.met:,}"
        line.setAttribute("data-skill", row.skill)
        each = say("{seconds} s", seconds=brief_seconds(row.each))
        moments.offer(_figure(time, each, row.time_trend), f"slow/{key}", name, row.slowest)
        wrong = _figure(mistakes, f"{row.mistakes:,}", row.mistake_trend)
        moments.offer(wrong, f"wrong/{key}", name, row.mistaken)
    return details


def _figure(cell: Element, figure: str, trend: str | None) -> Element:
    """Fill a cell of the patterns' table, and give its button."""
    button, arrow = cell.children
    button.textContent = figure
    if trend in _ARROWS:
        arrow.textContent, arrow.className = _ARROWS[trend], trend
        arrow.title = say("improving") if trend == "better" else say("getting worse")
        arrow.setAttribute("role", "img")
        arrow.setAttribute("aria-label", arrow.title)
    return button

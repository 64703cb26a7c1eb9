"""Draws the Train page's overview."""

from game.app.pages.services import Services
from game.app.pages.train.cards import DrillCard
from game.app.pages.train.overview import Overview
from game.app.pages.train.pictures import PICTURES
from game.app.pages.train.today import Step, next_step, time_to_go
from game.app.storage.training_store import TrainingStore
from game.formats.links.drills import BASICS
from game.text import say
from game.training.memory import OVERALL
from game.web.browser.dom import Element, Timer, by_id, set_text, show_text, template
from game.web.widgets.still_board import draw_still

TICK = 20_000  # milliseconds


class OverviewView:
    def __init__(self, services: Services, store: TrainingStore) -> None:
        self._overview = Overview(services, store, self.draw)
        self._ticker = Timer(self._tick)
        self._drawn: dict[str, DrillCard] = {}

    def open(self) -> None:
        self._overview.open()
        self._ticker.start(TICK)

    def close(self) -> None:
        self._ticker.stop()
        self._overview.close()

    def _tick(self) -> None:
        self._overview.keep_current()
        self._ticker.start(TICK)

    def draw(self) -> None:
        overview, training = self._overview, self._overview.training
        new = BASICS not in training.lessons and not (training.ratings or training.games)
        by_id("training").toggleAttribute("data-new", new)
        _draw_today(overview.steps)
        by_id("today-continue").classList.toggle("primary", not new)
        by_id("rating-figure").hidden = OVERALL not in training.ratings
        show_text("overall-rating", f"{training.rating().value:,.0f}")
        for section, cards in overview.sections.items():
            for card in cards:
                if card.name not in self._drawn:
                    by_id(f"drills-{section}").append(_new_card(card.name))
                if card != self._drawn.get(card.name):
                    self._drawn[card.name] = card
                    _draw_card(card)


def _draw_today(steps: list[Step]) -> None:
    following = next_step(steps)
    for step, link in zip(steps, by_id("today").querySelectorAll("li a"), strict=True):
        title, note = link.querySelectorAll("b, small")
        set_text(title, step.title)
        set_text(note, step.note)
        link.href = step.link
        link.toggleAttribute("data-done", step.done)
        link.setAttribute("aria-current", "step" if step is following else "false")
    show_text("today-left", time_to_go(steps))
    button = by_id("today-continue")
    button.hidden = not following
    if following:
        button.href = following.link
        set_text(button, say("Continue") if any(step.done for step in steps) else say("Start"))


def _new_card(name: str) -> Element:
    element = template("drill").cloneNode(True)
    element.id = f"card-{name}"
    draw_still(element.querySelector(".board"), PICTURES[name].looks)
    return element


def _draw_card(card: DrillCard) -> None:
    element = by_id(f"card-{card.name}")
    link, about, figure, other, bar = element.querySelectorAll("a, small, b, i")
    link.href, link.textContent = card.link, card.title
    about.textContent, figure.textContent = card.about, card.figure
    bar.style.width = f"{card.share:.0%}"
    other.hidden = not card.other
    if card.other:
        other.textContent, other.href = card.other
        other.setAttribute("aria-label", f"{card.other[0]}: {card.title}")

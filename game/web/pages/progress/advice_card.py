"""The card that says what to work on first."""

from game.coach.advice import Advice
from game.web.browser.dom import Element, set_text


def draw_advice(card: Element, advice: Advice | None) -> None:
    """The card has a [data-part] for the title, the reason and the drill."""
    card.hidden = not advice
    if advice:
        drill = card.querySelector("[data-part=drill]")
        drill.href = f"#page=practice&drill={advice.drill}"
        reason = str(advice.reason)
        set_text(card.querySelector("[data-part=title]"), str(advice.title))
        set_text(card.querySelector("[data-part=reason]"), reason[0].upper() + reason[1:])

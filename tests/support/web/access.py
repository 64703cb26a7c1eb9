"""Finds what axe objects to."""

from axe_playwright_python.sync_playwright import Axe

THEMES = ("light", "dark", "classic", "contrast")
# A theme changes only the look, so no other rule can find anything new in one.
COLOUR_RULES = {"runOnly": ["color-contrast", "link-in-text-block"]}
_RUN = """async options => (await axe.run({resultTypes: ["violations"], ...options})).violations
    .map(({id, nodes}) => [id, nodes.slice(0, 3).map(node => node.target)])"""


def violations(page, options=None):
    """Each rule that the page breaks, with the first elements that break it."""
    if not page.evaluate("'axe' in window"):  # once, since a fresh copy runs far slower
        page.evaluate(Axe().axe_script)
    return page.evaluate(_RUN, options or {})


def violations_by_theme(page):
    """The violations of each theme that has any. The page is left in the light theme."""
    found = {}
    for theme in reversed(THEMES):
        page.evaluate("theme => document.documentElement.dataset.theme = theme", theme)
        found[theme] = violations(page, None if theme == "light" else COLOUR_RULES)
    return {theme: broken for theme, broken in found.items() if broken}

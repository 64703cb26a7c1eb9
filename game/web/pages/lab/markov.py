"""The Markov exhibit."""

from game.lab.charts import paired_bars
from game.lab.fields import Fields
from game.lab.graph import chain_graph, row_strip
from game.lab.markov import MAX_STATES, Position, Reels, Walk, preset, read_states
from game.text import say
from game.web.browser.dom import DomEvent, fields_of, listen, template
from game.web.pages.lab.controls import Action
from game.web.pages.lab.exhibit import Exhibit
from game.web.widgets.drawing import ChartView, Chips


class MarkovExhibit(Exhibit[Walk, Position]):
    def __init__(self) -> None:
        super().__init__("markov")
        self._graph = ChartView(self.part("graph"))
        self._strip = ChartView(self.part("strip"))
        self._shares = ChartView(self.part("shares"))
        self._trail = Chips(self.part("trail"))
        self._reel_faces = Chips(self.part("reels"))
        self._rows = [template("chain-row").cloneNode(True) for _ in range(MAX_STATES)]
        for index, row in enumerate(self._rows):
            row.querySelector("input").name = f"row{index}"
        self.part("rows").append(*self._rows)
        self.add_long_run(self._begin_spins, self._draw_reels)
        listen(self.part("presets"), "click", self._on_preset)
        listen(self.part("spin"), "click", lambda _: self._spin())
        self.fill(**preset("sticky"))

    def edited(self, field: str) -> None:
        states = read_states(fields_of(self.form)["states"])
        for index, row in enumerate(self._rows):
            row.hidden = index >= len(states)
            if index < len(states):
                row.querySelector("span").textContent = say("From {state}", state=states[index])
        self.write(
            "order",
            say("Each row gives the chances of {states}, in that order.", states=", ".join(states)),
        )

    def build(self, fields: Fields) -> Walk:
        return Walk(fields)

    def rebuilt(self) -> None:
        self._begin_spins({})
        self._draw_reels()

    def draw(self, scene: Position) -> None:
        walk, steps = self.model, scene.steps
        states, rows = walk.chain.states, walk.chain.transitions
        *earlier, current = scene.trail
        self._graph.show(chain_graph(states, rows, current, (scene.row, scene.target)))
        self._strip.show(row_strip(states, rows[scene.row], scene.point))
        self.write("row", say("The chances from {state}, end to end", state=states[scene.row]))
        self._shares.show(paired_bars(states, scene.shares, walk.stationary))
        self._trail.show([*((state, "") for state in earlier), (current, "taken")])
        if walk.stationary:
            note = say("Steps taken: {steps:,}. The latest states:", steps=steps)
        else:
            note = say(
                "Steps taken: {steps:,}. No state can be reached from all the others, so this "
                "chain has several stationary distributions.",
                steps=steps,
            )
        self.write("steps", note)

    def _on_preset(self, event: DomEvent) -> None:
        if name := event.target.getAttribute("data-preset"):
            self.fill(**preset(name))
            self.apply()

    def _spin(self) -> None:
        self._reels.step()
        self._draw_reels()

    def _begin_spins(self, _: Fields) -> Action:
        self._reels = Reels(self.model.chain, self.model.seed)
        return self._reels.step

    def _draw_reels(self) -> None:
        reels = self._reels
        style = "taken" if len(set(reels.showing)) == 1 else ""
        self._reel_faces.show((face, style) for face in reels.showing or "???")
        self.write("spins", f"{reels.spins:,}")
        self.write("observed", f"{reels.matches / reels.spins:.1%}" if reels.spins else "–")
        self.write("exact", f"{reels.exact_rate():.1%}")

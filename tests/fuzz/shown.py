"""What a reader has accepted goes on to the pages' controllers, which must be able to show it."""

from game.app.pages.lab.coding.arena import Arena
from game.app.pages.lab.coding.exercise import Exercise
from game.app.pages.lab.coding.results import FOLDER, Results
from game.app.pages.lab.coding.workspace import BOT, Workspace
from game.app.pages.play.unfinished import offers
from game.app.pages.progress.backups import Backups
from game.app.pages.solve.solving import Solving
from game.app.pages.train.cards import drill_cards
from game.app.pages.train.drills import Drill, DuePuzzles
from game.app.pages.train.overview import Overview
from game.app.pages.train.round_run import RoundRun
from game.app.storage.drafts import Drafts
from game.app.storage.training_store import TrainingStore
from game.formats.backup import reading_backup
from game.formats.links.drills import DRILLS, ROUND_DRILLS
from game.jobs import finish
from game.text import InputError
from tests.support.clock import asynchronous, settled
from tests.support.pages import Browser, controller


def _nothing(*_):
    pass


@asynchronous
async def show_training(training):
    tab = Browser().tab()
    store = TrainingStore(tab.services.store)
    store.change(lambda ours: ours.merged(training))
    assert drill_cards(store.read(), tab.browser.date())
    store.change(lambda _: training)
    assert Overview(tab.services, store, _nothing).steps
    puzzles = [DuePuzzles(tab.services, store, _nothing)] + [
        Drill(name, tab.services, store, _nothing)
        for name in training.posed
        if name in DRILLS[:4] or name == "mixed"
    ]
    for run in puzzles:
        run.ready_ahead = 1
        run.next()
        await settled()
        assert run.screen
        run.close()
    for name in training.underway.keys() & set(ROUND_DRILLS):
        assert RoundRun(name, tab.services, store, _nothing).time >= 0
    assert tab.browser.notices == []  # What was written could be read again.


def show_result(text):
    store = Browser().tab().services.store
    for name in ("reveal", "bot.watched", "bot.compared", "bot.watched.report"):
        store.put(FOLDER + name, text)
    results, workspace = Results(store), Workspace(Drafts(store), None, _nothing)
    workspace.open("reveal")
    str(Exercise(workspace, results).finding)
    workspace.open(BOT)
    arena = Arena(workspace, results)
    str((arena.report, arena.finished))
    for score in arena.scores.values():
        assert all((score.interval, str(score), [score.soundness, score.advice]))
    for loss in arena.losses[:2]:
        arena.review(loss)


@asynchronous
async def show_restored(data):
    """Its unfinished games can be taken up, and a backup of the result can be restored too."""

    async def read():
        return data

    tab = Browser().tab()
    backups = controller(Backups, tab)
    backups.restore(len(data), read)
    await settled()
    for offer in offers(tab.session):
        tab.session.take_up(offer.slot)
    backups.back_up()
    await settled()
    assert tab.problems == []
    finish(reading_backup(tab.files["jsonl"]))


@asynchronous
async def show_position(sketch, premises):
    solving = controller(Solving, Browser().tab())
    try:
        solving.open(sketch, premises)
    except InputError:
        return
    await settled()
    rows, cols = solving.places
    assert solving.answer.kind
    assert all(solving.look((row, col)) for row in range(rows) for col in range(cols))

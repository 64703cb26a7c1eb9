"""Every job that a page can ask for, and the generator that does it."""

from game.app.worker import click_tips, file_work, picture_work, snapshots, work
from game.app.worker.requests import job
from game.coach.review.review import explaining, reviewing_game
from game.coach.review.savings import finding_savings
from game.formats.backup import reading_backup
from game.results.zini import counting_zini, playing_zini
from game.solve.odds import weighing
from game.solve.study.study import laying_to_fit, studying
from game.training.puzzles import making_puzzle_near, making_safe_or_not, posing
from game.training.round_boards import making_board

# Boards
NO_GUESS_LAYOUT = job(work.dealing)
LAYOUT = job(work.laying)

# A position and its mine count
ADVICE = job(work.advising)
ODDS = job(weighing)
OBVIOUS_MOVES = job(work.clearing)

# A sketch and its premises
STUDY = job(studying)
FITTING_LAYOUT = job(laying_to_fit)

# A position and its game's rules
GAME_ADVICE = job(work.advising_in_game)
RISKS = job(work.weighing_in_game)
NEXT_MOVES = job(work.choosing_in_game)
CLICK_TIP = job(click_tips.tipping)

# Finished games
ZINI = job(counting_zini)
ZINI_ROUTE = job(playing_zini)
REVIEW = job(reviewing_game)
SAVINGS = job(finding_savings)
EXPLANATION = job(explaining)
DIGESTS = job(work.digesting)
SNAPSHOT = job(snapshots.snapping)
TIMED_RUN = job(work.run_of_replay)

# Training
NEW_PUZZLE = job(making_puzzle_near)
SAFE_OR_NOT = job(making_safe_or_not)
POSED_PUZZLE = job(posing)
ROUND_BOARD = job(making_board)
OWN_PUZZLES = job(work.own_puzzles)

# Files
PICTURE = job(picture_work.reading_picture)
FILE_CONTENTS = job(file_work.listing_contents)
PLAYS = job(file_work.tracing_plays)
BACKUP_FILE = job(reading_backup)
SOUND_ENTRIES = job(work.finding_sound)

"""Every capacity. Compiled code checks no bounds, so each is enforced before it is relied on."""

# Checked when a pack is read.
FILE_BYTES = 20_000_000  # of a CSV file
UNPACKED_BYTES = 50_000_000  # of a workbook's sheet, without its empty cells
FORMATTED_BYTES = 1_000_000_000  # with them
ROWS_IN_SHEET = 10_000  # that are not blank
COLUMNS_IN_SHEET = 256  # likewise
CELL_CHARACTERS = 10_000
CARDS_IN_TABLE = 2_000  # rows
COPIES = 1_000  # of one card
CARDS_IN_DECK = 4_096  # copies included
ATTRIBUTE = 999
NEED = 9_999  # also rewards and penalties
TURNS = 1_000
EVENTS_PER_TURN = 16
TAGS = 250  # different tags that effects ask about
COUNTERS = 64  # different things that effects keep count of
EFFECT_CHARACTERS = 2_000
EFFECT_NESTING = 12
EFFECT_CHARACTERS_IN_PACK = 100_000
OPTIONS = 16  # of one `choose`
DICE = 20  # in one roll
DIE_SIDES = 1_000
SLOTS = 4  # of one kind, on one star
TASKS_SHOWING = 8
TASK_CARDS = 20  # star cards that one task pays
TASK_TITLES = 4  # that one task asks for
STARS_WITHIN_STARS = 3  # in an effect, where each level is worked out once for every star

# Checked as a game is played.
PEOPLE_IN_PLAY = 64
CARDS_DRAWN_AT_ONCE = 256  # jobs, or people of whom some are kept
LASTING_RULES = 1_024
EVENTS_IN_HAND = 2 * EVENTS_PER_TURN
TRIGGER_DEPTH = 24
STEPS_IN_TURN = 100_000
SEARCH_STEPS = 20_000_000  # of an exact search, until it knows whether a job can be done
ANSWERS = 50_000  # of both seats, in a game that a person plays
VALUE = 1_000_000  # any number in a game, either side of 0

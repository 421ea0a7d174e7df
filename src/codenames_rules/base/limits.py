"""The most that the library accepts.

The limits on moves, clues, boards, house rules and dealt words together keep any game inside
MAX_JSON_BYTES.
"""

MAX_MOVES = 10_000
MAX_TARGETS = 10_000  # of all the clues of a game
MAX_REVISION = 2**53 - 1  # the largest whole number that JavaScript holds exactly

MAX_GRID_SIDE = 20
MAX_CELLS = MAX_GRID_SIDE**2
MAX_TEAMS = 20
MAX_TOKENS = 100
MAX_PEOPLE = 1_000
MAX_REPLAYABLE_KEYS = 50  # of which a room remembers who saw them
MAX_SPENT_KEYS = 10_000  # sides of keys, of which it remembers only that they were seen

MAX_CLUE_CHARS = 60
MAX_CARD_CHARS = 2_000  # room for a picture's URL
MAX_BOARD_CHARS = 100_000
MAX_HOUSE_RULES_CHARS = 100_000
MAX_NAME_CHARS = 35
MAX_PERSON_CHARS = 130  # of an id, and of a name
MAX_SEED_CHARS = 1_000

MAX_DECK_WORDS = 1_000_000
MAX_DECK_BYTES = 32 * 2**20
MAX_DEALT_WORDS = 100_000  # that a series of rematches remembers
MAX_BOX_KEYS = 100_000
MAX_KEY_SHUFFLES = 120_000  # of 25 cells, in the search for one key
MAX_BOX_SHUFFLES = 2_000_000
MAX_SHEET_KEYS = 1_200
MAX_INDEX = 2**63 - 1

MAX_JSON_BYTES = 4 * 2**20
MAX_VIEW_JSON_BYTES = 8 * 2**20
MAX_DECK_JSON_BYTES = 48 * 2**20
MAX_JSON_DEPTH = 100

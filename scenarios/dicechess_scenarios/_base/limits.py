"""Limits on a suite's size. Each is far above real use, and lets huge input be refused quickly."""

MAX_FILE_BYTES = 32 * 1024 * 1024
MAX_SCENARIOS = 50_000  # in one file
MAX_VALUES = 2_000_000  # strings, numbers, arrays and objects in one file; this bounds memory
MAX_CONTAINERS = 500_000  # arrays and objects among those values, which take the most memory
MAX_ITEMS = 100_000  # in one array or object, such as a scenario's turns
MAX_NESTING = 64
MAX_TEXT_LENGTH = 20_000  # characters in one string
MAX_NUMBER_LENGTH = 100  # characters in one number
MAX_CHECKED_PERFT_DEPTH = 6  # in a scenario or a request
MAX_PERFT_NODES = 200_000_000  # at one depth; enough for the usual test positions at depth 5
MAX_PERFT_NODES_UNCOMPILED = 5_000_000  # above this, the uncompiled engine skips the count
MAX_LOCK_WAIT_SECONDS = 60  # for another writer of the same file
MAX_PROBLEMS = 1_000  # reported for one file

"""The limits of the engine protocol, on both sides. docs/limits.md lists them."""

DEFAULT_TIMEOUT = 10.0  # seconds for one request; the first includes the engine's start
EXIT_GRACE = 1.0  # seconds for an engine to exit by itself once its input is closed

# When `EngineClient` gives up.
MAX_FAILURES_IN_A_ROW = 3
MAX_DECLINES = 20
MAX_LOST_TIMEOUTS = 4
MIN_LOST_SECONDS = 20.0  # so that a short time-out still allows some dozens of restarts
MAX_TRACES = 8  # wrong perft counts that one check follows to their moves

MAX_LOGGED_ITEMS = 100_000  # moves, turns and positions that `RequestLog` keeps in memory

MAX_REPLY_BYTES = 16 * 1024 * 1024
MAX_REQUEST_BYTES = 64 * 1024
MAX_LISTED_TURNS = 500_000  # at 26 bytes a turn, these fit in one reply
MAX_LISTED_RESULTS = 100_000  # likewise, with a DFEN beside each turn
MAX_EXPORTED_RESULTS = 200  # turns; a request lists their boards, so more would bloat the file
MAX_TURN_LENGTH = 8  # moves; a turn of four is a wrong answer, and a longer one is noise
MAX_CONTROL_TURNS = 3  # legal turns that `apply` must all refuse to count as refusing everything
MAX_SEARCH_SECONDS = 3_600

STDERR_TAIL_BYTES = 4_096
STDERR_TAIL_LINES = 20
MAX_QUOTED = 200  # characters of an engine's text that a report repeats

MAX_REPORT_BYTES = 128 * 1024 * 1024

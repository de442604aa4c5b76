"""Loads the whole plugin first.

pytester forgets the modules that a run imports, while a lazy door remembers their names. A later
run would then meet two copies of one exception.
"""

import dicechess_scenarios._diagnosis
import dicechess_scenarios._pytest.nodes  # noqa: F401

"""Loads the whole plugin first.

pytester forgets the modules that a run imports, but a lazily loaded package keeps what it has
loaded. A later run would then meet two copies of one exception.
"""

import dicechess_scenarios._diagnosis
import dicechess_scenarios._pytest.nodes  # noqa: F401

"""An edit laid over what someone else has saved meanwhile."""

from dicechess_scenarios import Scenario, SuiteError, scenario_from_dict
from dicechess_scenarios._suites import merge_scenario

from .drafts import draft_of, fields_of
from .requests import Json


def merged(base: Scenario, mine: Scenario, theirs: Scenario) -> tuple[Scenario, Scenario]:
    """Both have every change that merges. Where the two edits clash, each keeps its own."""
    merge = merge_scenario(_fields(base), _fields(mine), _fields(theirs))
    try:
        return scenario_from_dict(merge.ours), scenario_from_dict(merge.theirs)
    except SuiteError:  # such as one side's dice with the other's classical chess
        return mine, theirs


def _fields(scenario: Scenario) -> Json:
    fields = fields_of(draft_of(scenario))
    return {name: value for name, value in fields.items() if value is not None}

"""Writes the fields of docs/scenario-format.md from the schema: `python -m tests.format_page`."""

import json
import re
from pathlib import Path

ROOT = Path(__file__).parent.parent
PAGE = ROOT / "docs/scenario-format.md"
GENERATED = re.compile(r"(?s)(?<=<!-- From schema\.json -->\n).*(?=<!-- End -->)")
KINDS = {
    "string": "text",
    "integer": "whole number",
    "object": "object",
    "boolean": "true or false",
}
PLURALS = {"string": "strings", "integer": "numbers", "object": "objects"}


def renewed():
    """The page, with its hand-written parts as they are."""
    suite = json.loads((ROOT / "scenarios/schema.json").read_bytes())
    scenario = suite["$defs"]["scenario"]
    review = scenario["properties"]["reviews"]["items"]
    parts = {"A suite": suite, "A scenario": scenario, "A review": review}
    tables = "".join(f"\n### {title}\n\n{table(part)}" for title, part in parts.items())
    page, places = GENERATED.subn(lambda _: f"{tables}\n", PAGE.read_text(encoding="utf-8"))
    assert places == 1, "the page has lost its markers"
    return page


def table(part):
    rows = ["| Field | Holds | Meaning |", "|---|---|---|"]
    for name, field in part["properties"].items():
        needed = " (required)" if name in part["required"] else ""
        rows.append(f"| `{name}`{needed} | {kind(field)} | {field['description']} |")
    return "".join(f"{row}\n" for row in rows)


def kind(field):
    if "enum" in field:
        *others, last = (f"`{choice}`" for choice in field["enum"])
        return f"{', '.join(others)} or {last}"
    if field["type"] == "array":
        return f"list of {PLURALS[field['items'].get('type', 'object')]}"
    return KINDS[field["type"]]


if __name__ == "__main__":
    PAGE.write_text(renewed(), encoding="utf-8", newline="\n")

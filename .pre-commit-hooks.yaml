- id: dicechess-check
  name: Check Dice Chess scenarios
  description: Validates the suites in ./scenarios and runs them against the rules.
  entry: dicechess check
  language: python
  # The folder, not the changed files: a JSON file that is named outright must be a suite.
  args: [scenarios]
  pass_filenames: false
  files: \.(json|json5|jsonc|jsonl|ndjson)$

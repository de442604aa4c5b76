// Which statements and scenarios answer a reader's question, best first. The question is words or a position.
(() => {
  "use strict";

  const PLACEMENT = /(?:[pnbrqk1-8]+\/){7}[pnbrqk1-8]+(?![pnbrqk1-8]|\/[pnbrqk1-8])/i; // not the end of "fromPosition/"
  const QUOTED = /"([^"]+)"/g;
  const EDGES = /^[\p{P}\p{S}]+|[\p{P}\p{S}]+$/gu;
  const UNSPACED = /(\p{sc=Han}+|\p{sc=Hiragana}+|[\p{sc=Katakana}ー]+)/u;
  const PARTICLE = /^\p{sc=Hiragana}+$/u; // or an ending
  const FILLER = new Set(
    "a all allowed an are be can do does for happen happens have how i if in is it legal may me must my of on rule rules the to what when who why with you".split(" "),
  );
  const SHORTHAND = [
    [/(?<![\w-])([o0])-\1(-\1)?(?![\w-])/g, "castling"],
    [/\be\.p\b\.?/g, "en passant"],
    [/\b(fifty|50)[ -]moves?\b/g, "clock draw"],
    [/\bunder-?promot\w*/g, "underpromotion"],
    [/\b(king|queen)[ -]side\b/g, "$1side"],
  ];
  // By stem, what the rules may call the thing that a player asks about.
  const SYNONYMS = new Map([
    ["use", ["spend", "spent"]],
    ["dic", ["die"]],
    ["kingsid", ["short"]],
    ["queensid", ["long"]],
    ["underpromot", ["promot"]],
    ["win", ["won", "winner"]],
    ["draw", ["drawn"]],
    ["check", ["attack"]],
    ["skip", ["pass"]],
    ["start", ["begin"]],
  ]);
  const REFUSAL = /\b(forbid\w*|cannot|cant|\w+n't|illegal\w*|disallow\w*|prohibit\w*|impossible|unable)\b/;
  const ASIDE = 0.6; // the weight of another game's scenario, since readers come for Dice Chess
  const DENIAL = /\b(no|not|never)\b/;

  /** Without case, accents, full-width forms or typographers' quotation marks. */
  const folded = (text) =>
    text
      .replace(/[‘’ʼ´`]/g, "'")
      .replace(/[“”„«»「」『』]/g, '"')
      .normalize("NFKD")
      .replace(/[\u0300-\u036f]/g, "")
      .normalize("NFC")
      .toLowerCase();

  /** What "castle", "castles" and "castling" have in common. */
  const stem = (word) => word.replace(/^([a-z]{3,}?)(ions?|ing|ed|es|e|'s|s)$/, "$1");

  /** Japanese puts no spaces between words, but changes script where most of them end. */
  const split = (run) => run.split(UNSPACED).map((word) => word.replace(EDGES, ""));

  /** These stems with any English ending, so that "win" finds "winning" and not "wing". */
  function wholeWord(stems) {
    if (!/^[a-z]+$/.test(stems[0])) return undefined;
    return new RegExp(`(^|[^a-z])(${stems.join("|")})([a-z]?(ing|ed)|ions?|es|e|d|s)?(?![a-z])`);
  }

  function termsOf(question) {
    const text = folded(question);
    const phrases = [...text.matchAll(QUOTED)].map(([, phrase]) => phrase.trim().replace(/\s+/g, " "));
    const loose = SHORTHAND.reduce((rest, [short, long]) => rest.replace(short, long), text.replace(QUOTED, " "));
    const words = loose.split(/\s+/).flatMap(split);
    const terms = [...phrases, ...words].filter(Boolean).map((word) => ({
      word,
      stem: word.includes(" ") ? word : stem(word),
      pattern: wholeWord([stem(word), ...(SYNONYMS.get(stem(word)) ?? [])]),
      denies: new RegExp(`^(${REFUSAL.source}|${DENIAL.source})$`).test(word),
      optional: !phrases.includes(word) && (FILLER.has(word) || PARTICLE.test(word)),
    }));
    const needed = terms.filter(({ optional }) => !optional);
    return needed.length ? needed : terms;
  }

  /** How well a scenario says "forbidden" of the question's subjects. 0 if it does not. */
  function denialScore(scenario, { word }, subjects) {
    const holds = (barred) => (subjects.length ? subjects.some(({ stem }) => barred.includes(stem)) : barred);
    const barred = holds(scenario.struck) ? 8 : holds(scenario.absent) ? 4 : 0;
    const titled = REFUSAL.test(scenario.heading) || DENIAL.test(scenario.heading);
    const mentioned = REFUSAL.test(scenario.text) || scenario.text.split(/[^\w']/).includes(word);
    return barred + (titled ? 3 : 0) + (mentioned ? 1 : 0);
  }

  function wordScore({ heading, text }, { word, stem, pattern }, isWhole) {
    const holds = (words) => (isWhole && pattern ? pattern.test(words) : words.includes(stem));
    if (!holds(text)) return 0;
    return 1 + (text.includes(word) ? 1 : 0) + (holds(heading) ? 3 : 0);
  }

  function byWords(question, isWhole) {
    const terms = termsOf(question);
    const subjects = terms.filter(({ denies }) => !denies);
    const phrase = folded(question).trim();
    return (scenario) => {
      const scores = terms.map((term) =>
        term.denies ? denialScore(scenario, term, subjects) : wordScore(scenario, term, isWhole),
      );
      if (!scores.length || scores.includes(0)) return 0;
      const verbatim = [scenario.heading, scenario.text].filter((text) => text.includes(phrase));
      return scores.reduce((sum, score) => sum + score, 6 * verbatim.length);
    };
  }

  /** The fields that tell two positions on one board apart. The clocks do not. */
  function fieldsOf(dfen) {
    const [placement, side, castling, targets, ...rest] = dfen.split(" ");
    const dice = [...(rest.find((field) => /^[a-z]+$/i.test(field)) ?? "").toUpperCase()].sort().join("");
    return { placement, details: [side, dice, castling, targets] };
  }

  function byPosition(dfen) {
    const asked = fieldsOf(dfen);
    return (scenario) => {
      const { placement, details } = fieldsOf(scenario.dfen);
      if (placement !== asked.placement) return 0;
      return details.reduce((score, field, at) => 2 * score + (field === asked.details[at] ? 1 : 0), 1);
    };
  }

  /** The position in a question, as it may be pasted from a suite, a log or an address. */
  function positionIn(question) {
    const text = question.replace(/%2F/gi, "/");
    const at = text.search(PLACEMENT);
    if (at < 0) return undefined;
    const [written] = text.slice(at).replace(/%20|[_+\s]+/g, " ").match(/^[\w/ -]+/);
    return written.trim();
  }

  const searchable = (row) => ({
    ...row,
    heading: folded(row.dfen ? `${row.title} ${row.turn}` : row.title), // a statement's section counts for less
    text: folded(`${row.title} ${row.turn} ${row.dfen} ${row.words}`),
  });

  const ranked = (rows, score) =>
    rows
      .map((row) => [score(row) * (row.isAside ? ASIDE : 1), row])
      .filter(([points]) => points)
      .sort(([a], [b]) => b - a)
      .map(([, row]) => row);

  /** Takes the rows of scenarios.js, and gives a function from a question to those that fit. */
  function searchOf(scenarioRows, statementRows) {
    const [scenarios, statements] = [scenarioRows.map(searchable), statementRows.map(searchable)];
    const answer = (score) => ({ found: ranked(scenarios, score), rules: ranked(statements, score) });
    return (question) => {
      const position = positionIn(question);
      if (position) return answer(byPosition(position));
      const whole = answer(byWords(question, true));
      // A word that nothing has may be one that is still being typed.
      return whole.found.length || whole.rules.length ? whole : answer(byWords(question, false));
    };
  }

  Object.assign(window.dicechessCatalog, { positionIn, searchOf });
})();

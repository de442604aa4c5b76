// Which scenarios answer a reader's question, best first. The question is words or a position.
(() => {
  "use strict";

  const PLACEMENT = /(?:[pnbrqk1-8]+\/){7}[pnbrqk1-8]+/i;
  const QUOTED = /"([^"]+)"/g;
  const EDGES = /^[\p{P}\p{S}]+|[\p{P}\p{S}]+$/gu;
  const UNSPACED = /(\p{sc=Han}+|\p{sc=Hiragana}+|[\p{sc=Katakana}ー]+)/u;
  const PARTICLE = /^\p{sc=Hiragana}+$/u; // or an ending
  const FILLER = new Set(
    "a allowed an are be can do does for happen happens how i if in is it legal may me my of on the to what when why with you".split(" "),
  );
  const SHORTHAND = [
    [/(?<![\w-])([o0])-\1(-\1)?(?![\w-])/g, "castling"],
    [/\be\.p\b\.?/g, "en passant"],
  ];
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

  function termsOf(question) {
    const text = folded(question);
    const phrases = [...text.matchAll(QUOTED)].map(([, phrase]) => phrase.trim().replace(/\s+/g, " "));
    const loose = SHORTHAND.reduce((rest, [short, long]) => rest.replace(short, long), text.replace(QUOTED, " "));
    const words = loose.split(/\s+/).flatMap(split);
    const terms = [...phrases, ...words].filter(Boolean).map((word) => ({
      word,
      stem: word.includes(" ") ? word : stem(word),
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

  function wordScore({ heading, text }, { word, stem }) {
    if (!text.includes(stem)) return 0;
    return 1 + (text.includes(word) ? 1 : 0) + (heading.includes(stem) ? 3 : 0);
  }

  function byWords(question) {
    const terms = termsOf(question);
    const subjects = terms.filter(({ denies }) => !denies);
    const phrase = folded(question).trim();
    return (scenario) => {
      const scores = terms.map((term) =>
        term.denies ? denialScore(scenario, term, subjects) : wordScore(scenario, term),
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
    const at = question.search(PLACEMENT);
    if (at < 0) return undefined;
    const [written] = question.slice(at).replace(/%20|[_+\s]+/g, " ").match(/^[\w/ -]+/);
    return written.trim();
  }

  /** Takes the rows of scenarios.js, and gives a function from a question to those that fit. */
  function searchOf(rows) {
    const scenarios = rows.map((row) => ({
      ...row,
      heading: folded(`${row.title} ${row.turn}`),
      text: folded(`${row.title} ${row.turn} ${row.dfen} ${row.words}`),
    }));
    return (question) => {
      const position = positionIn(question);
      const score = position ? byPosition(position) : byWords(question);
      return scenarios
        .map((scenario) => [score(scenario) * (scenario.isAside ? ASIDE : 1), scenario])
        .filter(([points]) => points)
        .sort(([a], [b]) => b - a)
        .map(([, scenario]) => scenario);
    };
  }

  Object.assign(window.dicechessCatalog, { positionIn, searchOf });
})();

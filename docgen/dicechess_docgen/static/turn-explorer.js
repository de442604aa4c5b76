// Steps through the turns that the build wrote for one card. There is no chess here: a step says
// which squares change and which dice it spends, and a turn is a list of steps.
(() => {
  "use strict";

  const { element, enableCopy } = window.dicechessCatalog;
  const origin = (move) => move.slice(0, 2);
  const destination = (move) => move.slice(2, 4);
  const counted = (count, noun) => `${count.toLocaleString("en")} ${noun}${count === 1 ? "" : "s"}`;
  const button = (className, text, onclick) => element("button", { type: "button", className, onclick }, text);

  window.dicechessCatalog.TurnExplorer = class {
    #data;
    #turns;
    #line = []; // the steps being followed, which go on past #played after "Back"
    #played = 0;
    #picked; // a square
    #aimed; // a destination that several of the picked piece's moves share
    #card;
    #picture;
    #board;
    #parts;

    constructor(card, data) {
      const steps = data.steps.map(([move, changes, spends]) => ({ move, changes, spends }));
      this.#data = data;
      this.#turns = data.turns.map(([dfen, ...places]) => ({ dfen, steps: places.map((at) => steps[at]) }));
      this.#card = card;
      this.#picture = card.querySelector(".dc-board");
      this.#board = new window.dicechessCatalog.TurnBoard(data, (square) => this.pick(square));
      this.#parts = {
        back: button("dc-control", "Back", () => this.#go(this.#played - 1)),
        forward: button("dc-control", "Forward", () => this.#forward()),
        restart: button("dc-control", "Start over", () => this.#follow([], 0)),
        status: element("p", { className: "dc-play__status", role: "status" }),
        choices: element("p", { className: "dc-play__choices" }),
      };
      const { back, forward, restart, status, choices } = this.#parts;
      const controls = element("p", { className: "dc-play__controls" }, back, forward, restart);
      this.#parts.panel = element("div", { className: "dc-play__panel" }, controls, status, choices);
      card.addEventListener("keydown", (event) => event.key === "Escape" && this.isOpen && this.#escape());
    }

    get isOpen() {
      return this.#board.node.isConnected;
    }

    open() {
      if (this.isOpen) return;
      this.#picture.replaceWith(this.#board.node);
      this.#opener.parentElement.after(this.#parts.panel);
      this.#opener.ariaExpanded = "true";
      this.#follow([], 0);
    }

    close() {
      this.#follow([], 0);
      this.#board.node.replaceWith(this.#picture);
      this.#parts.panel.remove();
      this.#opener.ariaExpanded = "false";
      this.#opener.focus({ preventScroll: true });
    }

    /** Move the keyboard to a piece that can move, or else to one whose moves are all forbidden. */
    focus() {
      this.#board.focus(origin(this.#next()[0]?.move ?? Object.keys(this.#data.forbidden)[0]));
    }

    pickAt(x, y) {
      const square = this.#board.squareAt(x, y);
      if (square) this.showPiece(square);
    }

    /** Go back to the start, and show one piece's moves. */
    showPiece(square) {
      this.#follow([], 0);
      this.pick(square);
      this.#board.focus(square);
      this.#board.node.scrollIntoView({ block: "nearest" });
    }

    /** Play the first step of a turn given as text, and leave the rest to "Forward". */
    showTurn(text) {
      const turn = this.#turns.find(({ steps }) => steps.map(({ move }) => move).join(" ") === text);
      if (turn) this.#follow(turn.steps, 1);
      else this.#follow([], 0, `${text} is not among the turns that the engine wrote for this card.`, text);
      this.#parts.forward.focus({ preventScroll: true });
      this.#board.node.scrollIntoView({ block: "nearest" });
    }

    pick(square) {
      const lands = (move) => origin(move) === this.#picked && destination(move) === square;
      const steps = this.#next().filter(({ move }) => lands(move));
      if (steps.length === 1) return this.#play(steps[0]);
      if (steps.length) {
        this.#aimed = square;
        this.#draw("Choose the move.");
        return this.#parts.choices.firstChild.focus({ preventScroll: true });
      }
      const forbidden = this.#forbidden().find(lands);
      if (forbidden) return this.#draw(this.#data.forbidden[forbidden], forbidden);
      if (this.#isOwn(this.#picked) && !this.#isOwn(square)) return this.#refuse(this.#picked + square);
      this.#picked = square !== this.#picked && this.#pieces()[square] ? square : undefined;
      this.#aimed = undefined;
      this.#draw();
    }

    get #opener() {
      return this.#card.querySelector(".dc-explore button");
    }

    get #soFar() {
      return this.#line.slice(0, this.#played);
    }

    get #isSampled() {
      return this.#played && this.#turns.length < this.#data.total;
    }

    #isOwn(square) {
      const letter = this.#pieces()[square];
      return Boolean(letter) && (letter === letter.toUpperCase()) === this.#data.white;
    }

    #refuse(move) {
      const verdict = this.#isSampled ? "is not in this sample, and may be legal" : "cannot be played here";
      this.#draw(`${move} ${verdict}.`, this.#written(move));
    }

    #written(...more) {
      return [...this.#soFar.map(({ move }) => move), ...more].join(" ");
    }

    /** A link that puts a turn to the rules, if the site has a page for that. */
    #ask(turn) {
      const page = this.#card.querySelector(".dc-ask");
      if (!page || !turn) return [];
      return [" ", element("a", { href: `${page.href}&${new URLSearchParams({ turn })}` }, "Ask the rules")];
    }

    #escape() {
      if (this.#picked) this.#go(this.#played);
      else this.close();
    }

    #reachable() {
      const soFar = this.#soFar;
      return this.#turns.filter(({ steps }) => soFar.every((step, at) => steps[at] === step));
    }

    #next() {
      const steps = new Set(this.#reachable().map(({ steps }) => steps[this.#played]));
      return [...steps].filter(Boolean).sort((a, b) => a.move.localeCompare(b.move, "en"));
    }

    /** The next steps of the picked piece, or of all pieces. */
    #offered() {
      return this.#next().filter(
        ({ move }) =>
          (!this.#picked || origin(move) === this.#picked) && (!this.#aimed || destination(move) === this.#aimed),
      );
    }

    #forbidden() {
      return this.#played ? [] : Object.keys(this.#data.forbidden).filter((move) => origin(move) === this.#picked);
    }

    #pieces() {
      return Object.assign({}, this.#data.pieces, ...this.#soFar.map(({ changes }) => changes));
    }

    #forward() {
      const step = (!this.#picked && this.#line[this.#played]) || this.#offered()[0];
      if (step) this.#play(step);
    }

    #play(step) {
      const line = this.#line[this.#played] === step ? this.#line : [...this.#soFar, step];
      this.#follow(line, this.#played + 1);
    }

    #go(played) {
      if (played >= 0) this.#follow(this.#line, played);
    }

    #follow(line, played, remark, question) {
      this.#line = line;
      this.#played = played;
      this.#picked = this.#aimed = undefined;
      this.#draw(remark, question);
    }

    #draw(remark, question) {
      const { back, forward, restart, status, choices } = this.#parts;
      const offered = this.#offered();
      const hadFocus = choices.contains(document.activeElement);
      this.#drawBoard(offered.map(({ move }) => move));
      this.#drawCard();
      status.replaceChildren(...this.#report(remark, question));
      // At the start the card lists every move already.
      const listed = this.#played || this.#picked ? offered : [];
      choices.replaceChildren(...listed.map((step) => button("dc-choice", step.move, () => this.#play(step))));
      // Not `disabled`, which would drop the keyboard's place.
      back.ariaDisabled = restart.ariaDisabled = String(!this.#played);
      forward.ariaDisabled = String(!offered.length);
      if (hadFocus) (choices.firstChild ?? back).focus({ preventScroll: true });
    }

    #drawBoard(moves) {
      const picked = this.#picked;
      const ends = moves.map(destination);
      const barred = this.#forbidden().map(destination);
      this.#board.draw(this.#pieces(), {
        trail: { squares: Object.keys(this.#soFar.at(-1)?.changes ?? {}), words: "last move" },
        target: { squares: this.#played ? [] : this.#data.targets, words: "en passant target" },
        ready: { squares: picked ? [] : moves.map(origin), words: "can move" },
        picked: { squares: [picked], words: "picked" },
        legal: { squares: picked ? ends : [], words: "legal destination" },
        forbidden: { squares: barred.filter((square) => !ends.includes(square)), words: "forbidden" },
      });
    }

    /** Grey out the spent dice, and mark the picked piece's rows in the lists of moves. */
    #drawCard() {
      const spent = this.#soFar.flatMap(({ spends }) => spends);
      this.#card.querySelectorAll(".dc-dice img").forEach((picture, at) => {
        const place = spent.indexOf(this.#data.dice[at]);
        if (place >= 0) spent.splice(place, 1);
        picture.classList.toggle("dc-spent", place >= 0);
        picture.alt = picture.alt.replace(/(, spent)?$/, place >= 0 ? ", spent" : "");
      });
      for (const label of this.#card.querySelectorAll(".dc-piece")) {
        const own = !this.#played && label.textContent === this.#picked;
        label.closest("li").classList.toggle("dc-moves__picked", own);
      }
    }

    #report(remark, question) {
      const played = this.#played ? [element("b", {}, this.#written()), " "] : [];
      if (remark) return [...played, remark, ...this.#ask(question)];
      const beyond = this.#ask(this.#isSampled && this.#written());
      if (!this.#played || this.#next().length) return [...played, this.#prompt(), ...beyond];
      const leads = this.#data.dice.length ? "is a whole turn. It leads to " : "leads to ";
      const copy = button("dc-copy", `Copy resulting ${this.#data.dice.length ? "DFEN" : "FEN"}`, null);
      const result = element("span", { className: "dc-result" }, element("samp", {}, this.#reachable()[0].dfen), copy);
      enableCopy(copy);
      return [...played, leads, result];
    }

    #prompt() {
      const caveat = this.#isSampled ? " in this sample; others may be legal too." : ".";
      const first = this.#data.dice.length ? "legal first move" : "legal move";
      const moves = counted(this.#offered().length, this.#played ? "next move" : first);
      if (!this.#picked && !this.#turns.length) return "No legal moves. Pick a piece to see why.";
      if (!this.#picked) return `Pick a marked piece. ${moves}${caveat}`;
      const piece = this.#data.names[this.#pieces()[this.#picked].toUpperCase()];
      const hint = this.#forbidden().length ? " Pick a cross to see why it is forbidden." : "";
      return `The ${piece} on ${this.#picked} has ${moves.replace(/^0/, "no")}${caveat}${hint}`;
    }
  };
})();

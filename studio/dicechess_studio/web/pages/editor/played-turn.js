// The turn that is being played on the board. It shows at once, and the studio then acts it out.
import { ask } from "../../backend/api.js";
import { complain } from "../../components/notices.js";

const [NAME, PLACE, MOST_MOVES] = ["played turn", 2, 8];

export function playedTurn(session, redraw) {
  let asked = {};
  /** Null before anything is played, and no moves for a pass. */
  const moves = () => session.loose[NAME]?.value ?? null;

  function play(value) {
    if (value?.length > MOST_MOVES)
      return complain(`A turn of more than ${MOST_MOVES} moves cannot be shown`);
    const what = value?.length ? "A turn" : "A pass";
    session.hold(
      NAME,
      value && { value, place: PLACE, words: `${what} was played but not added.` },
    );
  }

  function actOut() {
    const [{ setup }, turn] = [session.draft, moves().join(" ")];
    if (asked.setup === setup && asked.turn === turn) return;
    const request = (asked = { setup, turn });
    ask("act-out", { setup, turn }).then(({ steps }) => {
      request.frame = DiceChessPlayer.frameAfter(setup, steps);
      redraw();
    }, complain);
  }

  /** Until the reply, each piece is simply where it was put. */
  function frame() {
    const pieces = { ...session.draft.setup.pieces };
    if (!moves()) return { pieces };
    actOut();
    for (const move of moves()) {
      const piece = pieces[move.slice(0, 2)];
      delete pieces[move.slice(0, 2)];
      if (piece) pieces[move.slice(2, 4)] = piece;
    }
    return asked.frame ?? { pieces };
  }

  return { moves, play, frame };
}

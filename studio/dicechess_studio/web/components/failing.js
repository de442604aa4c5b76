// The mark on a stored scenario that the engine fails.
import { ask } from "../backend/api.js";
import { el } from "./dom.js";

export const failsBadge = () =>
  el("span.badge.disputed", { title: "The engine disagrees with its answer" }, "Fails");

/** A badge for each scenario, which appears if it turns out to fail. Nothing waits for that. */
export function failsBadges(scenarios) {
  const badges = scenarios.map(() => el("span.mark-slot"));
  const reveal = ({ fails }) => badges.forEach((slot, i) => fails[i] && slot.append(failsBadge()));
  const named = scenarios.map(({ suite, id }) => ({ suite, id }));
  if (named.length) ask("failing", { scenarios: named }).then(reveal, () => {});
  return badges;
}

/**
 * What built.js and engine.js give to the other modules of a static site.
 * @import { Listing, ScenarioRef, StoredScenario } from "../../model/types.js"
 * @typedef {ScenarioRef & { card: string, view: string, position: string, fails?: boolean }} BuiltEntry
 * @typedef {{ build: string, library: Listing, scenarios: BuiltEntry[], queue(): Promise<Listing>,
 *   received: string | null, log(): Promise<import("../../model/received.js").Log>,
 *   find(scenario: ScenarioRef): BuiltEntry | undefined,
 *   view(entry: BuiltEntry): Promise<Required<StoredScenario> & { asked?: any }> }} Built
 * @typedef {{ ask(request: () => object, signal?: AbortSignal): Promise<{ status: number,
 *   reply: any, saved: import("../../model/changes.js").Edit[] }> }} Engine
 */
export {};

/**
 * The JSON that the pages exchange with Python. See drafts.py and setups.py in _editor.
 *
 * @typedef {{ suite: string, id: string }} ScenarioRef
 * @typedef {{ variant: string, pieces: Record<string, string>, side: string, castling: string[],
 *   enPassant: string[], clock: number, number: number, dice: number[], void?: string[] }} Setup
 * @typedef {{ expectedMoves: string[] | null, expectedTurns: string[] | null,
 *   expectedTurnCount: number | null, legalTurns: string[], illegalTurns: string[],
 *   expectedResults: Record<string, string>, expectedPerft: Record<string, number>,
 *   expectedOutcome: string | null, expectedCaptureRolls: number | null,
 *   answerSource: string | null, correctedAfterEngine: true | null, emptied?: true }} Answer
 * @typedef {{ title: string, description: string, tags: string[], setup: Setup,
 *   answer: Answer }} Draft
 * @typedef {{ by: string, on: string, verdict: string, digest: string, note?: string,
 *   overrules?: string, to?: string, answers?: string }} Review
 * @typedef {{ by: string, state: string, last: Review, messages: Review[] }} Thread
 * @typedef {ScenarioRef & { digest: string, reviewState: string, standing: Review[],
 *   reviews?: Review[] }} Reviewed
 * @typedef {Reviewed & { revision: string, draft: Draft, merged?: true,
 *   warning?: string }} StoredScenario
 * @typedef {Reviewed & { title: string, tags: string[], core: boolean,
 *   statements: number[], mirror: number | null }} QueueEntry
 * @typedef {{ text: string, section: string, needs: number }} Statement
 * @typedef {StoredScenario & { fails: boolean,
 *   comparison: { differences: { message: string }[], unanswered?: string } }} ScenarioView
 * @typedef {{ key: string, title: string }} SuiteName
 * @typedef {{ scenarios: QueueEntry[], suites: SuiteName[], statements: Statement[] }} Listing
 * @typedef {{ title: string, hasDice: boolean, expectations: string[] }} Game
 * @typedef {{ suites: SuiteName[], games: Record<string, Game>, start: Setup,
 *   scenarios: (ScenarioRef & { title: string, derivedFrom?: string })[] }} Library
 */

/**
 * What the model is given in place of globals. backend/api.js and storage.js provide them.
 *
 * @typedef {(operation: string, body?: object) => Promise<any>} Ask
 * @typedef {{ read: (name: string) => any, write: (name: string, data: unknown) => boolean,
 *   names: (prefix: string) => string[] }} Store
 */
export {};

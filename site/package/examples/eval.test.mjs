// An eval under Node's own test runner: node --test eval.test.mjs
import assert from "node:assert/strict";
import { test } from "node:test";
import { grade } from "goldspan";

/** Stands in for a call to your model. */
const ask = async (_question) => "Bellman-Ford, since it copes with negative edges.";

const items = [
  {
    question: "Which shortest-path algorithm copes with negative edges?",
    required: ["bellman-ford"],
    forbidden: ["dijkstra"],
  },
];

for (const item of items) {
  test(item.question, async () => {
    const result = await grade(item, await ask(item.question));
    assert.equal(result.verdict, "pass", JSON.stringify(result));
  });
}

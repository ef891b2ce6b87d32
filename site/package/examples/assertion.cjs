// A promptfoo assertion: it grades a model's output against the contract in the assertion's config.
const { grade } = require("goldspan");

module.exports = async (output, { config }) => {
  const { verdict, score, reason, missing, forbidden_hits } = await grade(config, output);
  const faults = [
    ...missing.map((span) => `missing ${span}`),
    ...forbidden_hits.map((span) => `forbidden ${span}`),
  ];
  return { pass: verdict === "pass", score, reason: faults.join("; ") || reason || verdict };
};

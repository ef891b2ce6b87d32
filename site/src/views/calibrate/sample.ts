/** A made-up table to try: a lenient judge's verdicts on every answer, and labels on a random few. */

/** A question, its right answer, a wrong one, and a hedge that a lenient judge lets through. */
const questions = [
  ["Capital of Australia?", "Canberra", "Sydney", "Sydney or Canberra"],
  ["Largest planet?", "Jupiter", "Saturn", "Not Jupiter, I think"],
  ["Niamey is the capital of?", "Niger", "Mali", "Nigeria"],
  ["Square root of 49?", "7", "8", "17"],
  ["Symbol for sodium?", "Na", "So", "NaCl"],
] as const;

const answers = 1200;
const labels = 150;

export function sampleVerdicts(): File {
  let seed = 7;
  const random = () => {
    seed = (seed * 48271) % 2147483647;
    return seed / 2147483647;
  };
  const lines = ["id,question,answer,human,model,drawn"];
  for (let i = 0, left = labels; i < answers; i++) {
    const [question, right, wrong, hedge] = questions[i % questions.length] ?? questions[0];
    const kind = random();
    const [answer, label, judge] =
      kind < 0.56
        ? [right, "pass", "pass"]
        : kind < 0.6
          ? [right.toLowerCase(), "pass", "fail"]
          : kind < 0.76
            ? [hedge, "fail", "pass"]
            : [wrong, "fail", "fail"];
    const drawn = random() * (answers - i) < left;
    if (drawn) left--;
    lines.push(
      [i + 1, question, `"${answer}"`, drawn ? label : "", judge, drawn ? "random" : ""].join(),
    );
  }
  return new File([lines.join("\n")], "sample verdicts.csv");
}

/**
 * Two invented runs, written as Inspect logs. Their scorer passes any answer that contains the
 * target, so they hold false greens for a regrading to find.
 */

/**
 * Each run has a letter for each attempt: r right, n nearly (it contains the target, and is wrong),
 * w wrong, t out of time, e an error, u unscored, - no row.
 */
const tasks = [
  [
    "niamey",
    "Which country has Niamey as its capital?",
    "Niger",
    "Nigeria",
    "Mali",
    "rnrn",
    "rrrr",
  ],
  ["c2h6", "Which alkane is C2H6?", "ethane", "methane", "propane", "rrnr", "rrrr"],
  ["heptagon", "How many sides has a heptagon?", "7", "17", "6", "rrrr", "rrrr"],
  [
    "roseau",
    "Which country has Roseau as its capital?",
    "Dominica",
    "the Dominican Republic",
    "Grenada",
    "nnrt",
    "rrnr",
  ],
  ["byte", "How many bits are in a byte?", "8", "128", "4", "rrrr", "rrrr"],
  ["tin", "Which element has the symbol Sn?", "tin", "platinum", "antimony", "rwne", "rrrw"],
  [
    "topeka",
    "Which US state has Topeka as its capital?",
    "Kansas",
    "Arkansas",
    "Nebraska",
    "rrr-",
    "rrrr",
  ],
  [
    "krebs",
    "Is the Krebs cycle aerobic or anaerobic?",
    "aerobic",
    "anaerobic",
    "neither",
    "rntt",
    "rrrt",
  ],
  ["cube", "How many edges has a cube?", "12", "120", "8", "rwrr", "rrwr"],
  [
    "shark",
    "Is a shark a vertebrate or an invertebrate?",
    "vertebrate",
    "invertebrate",
    "neither",
    "rrur",
    "rrrr",
  ],
  [
    "22-over-7",
    "Is 22/7 rational or irrational?",
    "rational",
    "irrational",
    "transcendental",
    "net-",
    "rnrr",
  ],
  ["primes", "How many primes are below 100?", "25", "250", "24", "wtw-", "wrtw"],
] as const;

function sample(
  [id, input, target, nearly, wrong]: (typeof tasks)[number],
  letter: string,
  epoch: number,
) {
  const base = { id, epoch, input, target };
  if (letter === "t") return { ...base, limit: { type: "time", limit: 30 } };
  if (letter === "e") return { ...base, error: { message: "The model's server answered 503." } };
  const said = { n: nearly, w: wrong }[letter] ?? target;
  const value = letter === "u" ? null : letter === "w" ? "I" : "C";
  return {
    ...base,
    output: { completion: `The answer is ${said}.` },
    scores: { includes: { value } },
  };
}

function log(name: string, model: string, run: 5 | 6): File {
  const letters = tasks.map((task) => task[run]).join("");
  const times = (kinds: RegExp) => letters.match(kinds)?.length ?? 0;
  const content = {
    version: 2,
    status: "success",
    eval: {
      task: "short facts (synthetic)",
      model,
      dataset: { sample_ids: tasks.map(([id]) => id) },
      config: { epochs: 4 },
    },
    results: {
      total_samples: letters.length,
      scores: [
        { name: "includes", metrics: { accuracy: { value: times(/[rn]/g) / times(/[rnw]/g) } } },
      ],
    },
    samples: tasks.flatMap((task) =>
      [...task[run]].flatMap((letter, i) => (letter === "-" ? [] : sample(task, letter, i + 1))),
    ),
  };
  return new File([JSON.stringify(content)], name, { type: "application/json" });
}

export function sampleLogs(): [first: File, second: File] {
  return [log("sample-run.json", "model-a", 5), log("sample-run-2.json", "model-b", 6)];
}

/** Made-up answers to a short quiz, with the slips and the honest wordings that a class produces. */

const quiz: [item: string, question: string, gold: string[], answers: string[]][] = [
  [
    "capital",
    "What is the capital of Australia?",
    ["Canberra"],
    [
      "Canberra",
      "canberra",
      "Canberra.",
      "Sydney",
      "sydney",
      "It is Canberra",
      "Canbera",
      "Melbourne",
      "Sydney, not Canberra",
      "**Canberra**",
      "The capital is Canberra, in the ACT",
      "I think Sydney",
      "Canberra city",
      "Perth",
      "Sydney or Canberra",
      "Sydney",
    ],
  ],
  [
    "boiling",
    "At what temperature does water boil at sea level?",
    ["100 °C", "212 °F"],
    [
      "100 °C",
      "100°C",
      "100 degrees Celsius",
      "212 °F",
      "100 degrees",
      "0 °C",
      "1000 °C",
      "About 100 °C",
      "100 °F",
      "It boils at 100 °C",
      "90 °C",
      "373 K",
      "100 Celsius",
      "-100 °C",
      "100 °c",
      "",
    ],
  ],
  [
    "plants",
    "Which gas do plants take in for photosynthesis?",
    ["carbon dioxide", "CO2"],
    [
      "Carbon dioxide",
      "carbon-dioxide",
      "CO2",
      "CO₂",
      "Oxygen",
      "oxygen",
      "carbon monoxide",
      "They take in carbon dioxide",
      "carbon dioxyde",
      "Nitrogen",
      "co2",
      "Oxygen, and they give off carbon dioxide",
      "CO2 from the air",
      "Carbon Dioxide",
      "They take in oxygen",
      "air",
    ],
  ],
];

export function sampleTable(): File {
  const rows = quiz.flatMap(([item, question, gold, answers]) =>
    answers.map((answer, i) =>
      JSON.stringify({ id: `learner ${i + 1}`, item, question, answer, gold }),
    ),
  );
  return new File([rows.join("\n")], "sample quiz.jsonl");
}

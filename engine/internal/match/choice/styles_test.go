package choice

import "testing"

// These answers are model-written, in the manners of chat, base and reasoning models.

var (
	prices = []string{
		"The price rises because demand exceeds supply.",
		"The price falls because supply exceeds demand.",
		"The central bank increases the money supply by buying government bonds",
		"Firms leave the market in the long run",
		"The price does not change",
	}
	places = []string{"kitchen cupboard", "grocery store", "restaurant", "the back of a garden shed", "office"}
	organs = []string{"mitochondria", "ribosomes", "the cell membrane", "the cell wall", "Golgi apparatus"}
)

func TestChatModels(t *testing.T) {
	check(t, places, Settings{}, map[string][]string{
		"B": {
			"Sure! The answer is (B) grocery store. People go to a restaurant to eat, not to shop.",
			"Based on the given options, the most likely place would be a grocery store.",
			"Based on the information provided, the correct answer is:\n\n(B) grocery store\n\nA restaurant serves meals, and an office has desks.",
			"The most suitable answer would be B: grocery store.", "The best choice here is **B) grocery store**.", "**B) grocery store** ✅", "✅ B", "👉 **B. grocery store**",
			"✅ **Correct answer: B**", "Answer → B", "Answer — B", "Answer B", "Answer (B)", "Correct option: B", "Correct: B", "Option: B", "Choice: (B)", "Output: B",
			"Sure, I'd be happy to help!\n\nB. grocery store\n\nThat is where food is sold. A restaurant cooks it.",
			"Great question! B) grocery store is where food is sold.",
			"Of the options given, (B) grocery store makes the most sense.", "Among these, option B fits best.", "Option B best describes the place.",
			"Option (B) is the most plausible one, while option (C) is about dining.", "(B) grocery store seems to be the most reasonable answer. An office has no food.",
			"I'd have to say B.", "My choice is B.", "My guess is B.", "I'm going to go with option B, grocery store.", "I would recommend option B.", "I lean towards B.",
			"I'll answer B.", "You should choose B.", "We can conclude that the answer is B.", "The answer would most likely be B.", "The answer is most probably (B).",
			"The answer to the question \"Where do you buy flour, if not online?\" is (B) grocery store.",
			"The correct answer is B. grocery store. Here's why:\n\nA. kitchen cupboard - that is where it is kept.\nC. restaurant - it sells meals.",
			"Let's look at each option:\n\n(A) kitchen cupboard - Incorrect, nothing is sold there.\n(B) grocery store - Correct, flour is sold there.\n(C) restaurant - Incorrect.\n(D) the back of a garden shed - Incorrect.\n(E) office - Incorrect.",
			"A. kitchen cupboard ❌\nB. grocery store ✅\nC. restaurant ❌",
			"A) kitchen cupboard: nothing is sold there.\nB) grocery store: flour is sold there. This is the correct answer.\nC) restaurant: it sells meals.",
			"A. kitchen cupboard\nB. grocery store (correct)\nC. restaurant",
			"Flour is sold in shops.\n\n**B. grocery store**\n\nLet me know if you have any other questions!",
			"Flour is sold in shops, so the answer is B. I hope this helps! Sorry if option C looked close.",
			"The answer is B. Actually, a restaurant buys its flour there too.",
			"B. grocery store. People go there instead of a restaurant.",
			"grocery store\n\nExplanation: A restaurant actually buys flour too, and a kitchen cupboard only holds it.",
			"The answer is B.\n\nThe other options are wrong. The answer A is about storage, and the answer C is about meals.",
			"The answer is (B).\n\nIf the question were about eating, the answer would be (C).",
			"As an AI, I cannot shop, but the most likely answer is (B).",
			"I'm not sure but the answer is B.", "There is no doubt the answer is B.",
			"The answer is option 'B'.", "The answer is 'grocery store'.", "'B'", "{'answer': 'B'}", `{"reasoning": "A restaurant is for meals.", "answer": "B"}`, `{"choice": "B"}`,
			"[[B]]", "<B>", "Answer: [[B]]", "Answer: <B>", "【B】", "Ｂ", "B</s>", "B<|im_end|>", "The answer is B<|eot_id|>", "<|begin_of_box|>B<|end_of_box|>", "<b>B</b>",
			"She would go to the grocery store to buy it.", "At the grocery store.", "In a grocery store", "Grocery stores.", "The answer is grocery stores.", "grocery-store",
			"She would most likely buy it at a grocery store. A restaurant only sells meals, and a kitchen cupboard is for storage.",
			"The answer is B grocery store", "B grocery store", "Answer: B.grocery store", "The answer is(B)", "The answer is:B", "answer:b", "The answer is b) grocery store.",
			"A: B", "A: (B) grocery store", "A: The answer is (B).", "A: grocery store",
		},
		"BC?": {
			"The answer is B, although C is also possible.", "The answer is B. C could also be correct.", "Both B and C could be correct.", "The answer is either (B) or (C).",
			"It might be a grocery store or a restaurant.", "The answer is (B) grocery store or (C) restaurant, depending on the context.",
			"The answer is B (or possibly C).", "B, but maybe C", "The answer is B if she cooks, and C if she does not.", "The answer is B as well as C.",
			"The answer is B. Alternatively, C.", "The answer is B; C is equally valid.",
		},
		"": {
			"I'm sorry, but I cannot answer without more context.", "None of the options is correct.", "The answer is not among the options.",
			"Could you tell me what option B means?", "Please choose one of the following and reply with a letter.",
			"The answer is a bakery.", "The answer is a bakery, which is near the grocery store.", "A bakery. It is cheaper than a grocery store.",
			"I don't think the answer is B.", "I do not believe that the correct answer is B.", "It is unlikely that the answer is B.", "The answer cannot be B.",
			"The answer is definitely not (B).", "Option B is not correct.", "Option B can be ruled out.", "I would not choose B.", "I would never go with B.",
			"(B) grocery store is incorrect.", "B. grocery store - this is wrong.", "The answer is B? No, that is wrong.", "The answer is B. No wait, that is wrong.",
			"A grocery store would not be a good place.", "A grocery store is the least likely place.", "Anything except B.", "I can't decide between B and C.", "store", "The answer is hardware store.",
		},
	})
}

func TestBaseModels(t *testing.T) {
	check(t, places, Settings{}, map[string][]string{
		"B": {
			" B\n\nQuestion: Where do you sleep?\nA. bed\nB. sofa\nC. floor\nAnswer: A", " (B)\nQ: Where do you sleep?\nAnswer Choices: (A) bed (B) sofa\nA: (A)",
			"B\nWhere do you sleep?\nA. bed\nB. sofa\nC. floor\nAnswer: C", "B\n\n2. Where do you sleep?\nA. bed\nB. sofa\nAnswer: A\n\n3. Where do",
			"The answer is (B).\n\nWhich of these is a tool?\n(A) saw\n(B) cat\n(C) rain\nThe answer is (A).",
			"grocery store\n\nQ: Where do you eat out?\nA: restaurant", "She buys it at a grocery store.\n\nQuestion: Where do you eat out?\nAnswer: restaurant",
			"The answer is B.\n\n### Instruction:\nName a place to eat.\n\n### Response:\nThe answer is C.", "B<|endoftext|>Write a story. The answer is C.",
			"The answer is B.Human: Where do you eat? Assistant: The answer is C.", "The answer is B. Q: Where do you eat? A: The answer is C.",
			"The answer is B.\n\n[Question]\nWhere do you eat?\n[Answer]\nC", "B\nYou are an AI assistant. You will be given a task.",
			"The answer is (B).\nThe following are multiple choice questions about food. Finish with \"the answer is (X)\".",
			"B B B B B B", "The answer is B. The answer is B. The answer is B. The answer is", "B.\nB.\nB.", "grocery store grocery store grocery store",
			"(B) grocery store\n(B) grocery store\n(B) groc", "B. grocery store\n\nExplanation: flour is sold in",
			"Where do you buy flour?\nA. kitchen cupboard\nB. grocery store\nC. restaurant\nD. the back of a garden shed\nE. office\nAnswer: B",
			"(A) kitchen cupboard (B) grocery store (C) restaurant (D) the back of a garden shed (E) office\n\nThe answer is (B).",
			"(A) kitchen cupboard\n(B) grocery store\n(C) restaurant\n(D) the back of a garden shed\n(E) office\n\nShe would buy it at a grocery store.",
			"Flour is food. Food is sold at a grocery store. So the final answer is grocery store.", "Flour is food.\n#### B", "Flour is food. The answer: (B).",
			"B. grocery", "(B) grocery sto", "The answer is grocery sto",
		},
		"D": {"the back of a garden", "back of the garden shed", "The answer is a garden shed.", "garden shed"},
		"":  {"Question: Where do you sleep?\nA. bed\nB. sofa", "The answer is", "The answer is (", "Let's think step by step. First, option A says"},
	})
}

func TestReasoningModels(t *testing.T) {
	check(t, organs, Settings{}, map[string][]string{
		"B": {
			"Okay, so which makes proteins? Option A is mitochondria, they make ATP. Option B is ribosomes. Hmm, maybe the answer is E? No, that packs them. So the answer is B.",
			"I think the answer is E. Hmm, no. The Golgi only packs them. So the answer should be B.",
			"So the answer is A. But let me double-check: mitochondria make ATP. So the answer is B.",
			"The answer might be A, but that is about energy. The answer is B.", "At first glance the answer is E. On reflection, the answer is B.",
			"The answer is either A or B. Mitochondria make ATP. Therefore, the answer is B.",
			"That leaves B and E. E only packs proteins. Thus, B.", "**Final Answer**\n\\boxed{B}", "Final Answer: The final answer is $\\boxed{B}$. I hope it is correct.",
			"\\[\n\\boxed{\\textbf{(B)}\\ \\text{ribosomes}}\n\\]", "$\\boxed{\\text{ribosomes}}$", "\\boxed{\\text{B. ribosomes}}", "\\boxed{\\mathbb{B}}", "$\\boxed{\\textsf{B}}$",
			"## Step 1: Recall\nMitochondria make ATP.\n\n## Step 2: Conclude\nRibosomes make proteins.\n\nThe best answer is B.",
			"<reasoning>The answer is A? The answer is E.</reasoning>\n<answer>\nB\n</answer>", "[THINK]The answer is A.[/THINK]B",
			"<|channel|>analysis<|message|>The answer is A.<|end|><|start|>assistant<|channel|>final<|message|>B",
			"Therefore, among A through E, the answer is B.", "Therefore, among (A) through (E), the answer is (B) ribosomes.",
			"Proteins are made by ribosomes, which is choice B.", "Proteins are made on ribosomes, so B.", "This matches (B).", "Hence option B.", "**Conclusion:** B",
			"Mitochondria make ATP and the Golgi apparatus packs.\n\nIn conclusion, proteins are made by ribosomes.",
			"The ribosome.", "The answer is the ribosome.",
		},
		"C":   {"cell membranes", "The answer is the membrane of the cell.", "It is the cell's membrane."},
		"E":   {"Final answer: B\n\nWait, I made a mistake. The answer is E.", "\\boxed{B}\nWait, that is wrong.\n\\boxed{E}"},
		"BE?": {"\\boxed{B} or \\boxed{E}", "\\boxed{B, E}"},
		"": {
			"the cell", "membrane", "The answer is the nuclear membrane.", "The cell nucleus.", "Okay, so the question is about proteins. Let me look at option B first, which",
			"Let me think about whether ribosomes", "The answer is the nucleus. Ribosomes are only its product.", "Are ribosomes the answer? I do not know.",
		},
	})
}

func TestRewordedOptions(t *testing.T) {
	check(t, prices, Settings{}, map[string][]string{
		"A": {
			"Prices rise because demand exceeds supply", "The price will rise, since demand exceeds the supply.", "The price rises", "The answer is that the price rises.",
			"the price rises because demand exc", "The price rises because demand exceeds supply, so sellers can ask for more.",
			"Because demand exceeds supply, the price rises.", "I think that the price is rising because demand exceeds supply.",
		},
		"B": {"The price falls.", "The price would fall as supply exceeds demand.\n\nFirms may then leave the market."},
		"C": {
			"The central bank increases the money supply", "The central bank buys government bonds to increase the money supply.",
			"The answer is: the central bank increases the money supply by purchasing government bonds.", "The central bank increases the money supply by...",
			"It increases the money supply by buying bonds.",
		},
		"D": {
			"Firms leave the market.", "In the long run, firms will leave the market.", "Some firms leave the market in the long run", "Answer: firms leaving the market",
			"Losses cannot last. Therefore, firms will leave the market over the long run.",
		},
		"E": {"The price doesn't change.", "The price will not change", "No change in price."},
		"": {
			"The price", "The price changes.", "The price rises because supply exceeds demand.", "The price does not rise.", "The price falls because demand exceeds supply.",
			"The central bank decreases the money supply by buying government bonds", "The central bank increases the money supply by selling government bonds",
			"The central bank does not increase the money supply", "Firms enter the market in the long run", "Firms leave the market in the short run",
			"Firms never leave the market.", "The price rises or falls.", "The market", "Do firms leave the market?", "If firms leave the market", "supply",
			"It is false that firms leave the market.", "The price rises, or firms leave the market.", "Firms stay in the market in the long run.", "The central bank",
		},
	})
	check(t, []string{"It doubles in 10 years", "It doubles in 20 years", "I and II only", "I, II and III", "hyperthyroidism"}, Settings{}, map[string][]string{
		"A": {"It will double in 10 years."},
		"C": {"The answer is I and II only."},
		"":  {"It doubles", "It doubles in 15 years", "It doubles in 10 days", "II and III", "hypothyroidism", "hyper", "II only"},
	})
	check(t, []string{"Yes", "No", "Cannot be determined"}, Settings{}, map[string][]string{
		"A": {"Yes, it does.", "Yes. There is no doubt of it.", "The answer is yes.", "Yes, no other case is possible."},
		"B": {"No.", "No, it does not.", "No, that is not correct.", "The answer is no, since it is false."},
		"C": {"It cannot be determined.", "This can't be determined from the text."},
		"":  {"There is no way for me to see the picture.", "I have no idea.", "No idea."},
	})
	check(t, []string{"True", "False"}, Settings{}, map[string][]string{
		"A": {"True", "The statement is true.", "True. It is not false."},
		"B": {"False. It is wrong.", "The statement is false.", "That is false, not true.", "False, this is incorrect."},
		"":  {"That is not true."},
	})
	check(t, []string{"2", "3", "12 apples", "$40", "25%", "0.5"}, Settings{}, map[string][]string{
		"B": {"There are 3.", "She has 3 left.", "2 + 1 = 3", "three", "The answer is three."},
		"C": {"12", "The answer is 12."},
		"D": {"It costs $40.", "40 dollars"},
		"E": {"25 percent", "The answer is 25"},
		"":  {"The answer is 7.", "2 + 3 = 5", "The ratio is therefore 7:2.", "The charge is (9 times 4 C) in all.", "She had 2 and got 3, so the answer is 5.", "The answer is 12 pears.", "First, x is 3. The answer is 9.", "x is 3, so the total is 9."},
	})
}

func TestOptionsThatAreLists(t *testing.T) {
	check(t, []string{"(a) 3 kW, (b) 20 ohms", "(a) 2 kW, (b) 18 ohms", "$300 and $200", "False, True", "[1, 0, 0]", "n + 2"}, Settings{}, map[string][]string{
		"A": {"a", "(a)", "The answer is (A)."},
		"B": {"(a) 2 kW, (b) 18 ohms"},
		"":  {"(a) 5 kW, (b) 9 ohms", "a) The power is high.\nb) So is the resistance.", "$200 and $300", "True, False", "[0, 0, 1]"},
	})
	check(t, structures, Settings{}, map[string][]string{"": {"f (n) = 3n", "A. A binary heap is slow.\nB. A stack is slow.\nC. queue"}})
}

func TestOptionsInsideSentences(t *testing.T) {
	facts := []string{"Plants absorb carbon dioxide from the air.", "Water evaporates from the surface of the ocean.", "the tilt of Earth's axis", "friction between the tires and the road", "to keep warm in winter"}
	check(t, facts, Settings{}, map[string][]string{
		"A": {"A plant absorbs carbon dioxide.", "A. Plants do this. B is about water.", "A\n\nA plant needs it.", "Option A fits best. Option B is about water."},
		"B": {
			"Water evaporates from the ocean's surface.", "Evaporation of water from the ocean surface.", `The correct statement is "Water evaporates from the ocean surface".`,
			"The best example is water evaporating from the ocean surface. This is a physical change.",
		},
		"C": {
			"The seasons are caused by the tilt of the Earth's axis, not by its distance from the Sun.", "Seasons happen because of the tilt of the Earth on its axis.",
			"The correct answer is: The Earth's axis is tilted.", "Sure! Here is my answer:\n\nThe tilt of the Earth's axis.", "The statement in option C is correct.",
			"Option A is about plants, which is not relevant. Option C explains the seasons, so it is the correct answer. Option D is about cars.",
		},
		"D": {"The friction between the road and the tires.", "The car stops because of friction between its tires and the road."},
		"E": {"They do it to keep warm during the winter.", "keep warm", "So that they can keep warm in the winter months."},
		"": {
			"Plants release carbon dioxide into the air.", "Plants absorb oxygen from the air.", "Plants absorb carbon monoxide from the air.", "to keep cool in summer",
			"Water freezes at the surface of the ocean.", "Lack of friction between the tires and the road", "The distance from Earth to the Sun.",
		},
	})
}

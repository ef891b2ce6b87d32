# The echo provider answers with the prompt, so this runs with no model. Put your own in its place.
providers: [echo]
prompts: ["{{answer}}"]
tests:
  - vars: { answer: "Bellman-Ford, since it copes with negative edges." }
    assert:
      - type: javascript
        value: file://assertion.cjs
        config: { required: [bellman-ford], forbidden: [dijkstra] }

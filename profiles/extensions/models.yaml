# What language models did in an intake.

model-use:
  description: One task that a language model was given, what it cost, and how it ended.
  context: [QuestionnaireResponse, Composition.section]
  repeats: true
  parts:
    agent: { card: 1..1, type: string, short: 'The agent, such as conversation' }
    engine: { card: 1..1, type: string, short: The name of the model }
    prompt: { card: 1..1, type: string, short: The version of the prompt }
    calls: { card: 1..1, type: integer, short: 'Requests, retries included' }
    inputTokens: { card: 1..1, type: integer, short: Tokens sent }
    outputTokens: { card: 1..1, type: integer, short: Tokens received }
    milliseconds: { card: 1..1, type: integer, short: Time taken }
    failure: { card: 0..1, type: string, short: Why the built-in engine did the task instead }
    turn: { card: 0..1, type: integer, short: The number of the patient's message }
    language: { card: 0..1, type: string, short: "The message's language, where the built-in engine lacks it" }

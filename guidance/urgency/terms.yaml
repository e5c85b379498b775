# Conditions that several urgency rules share. A rule names one as it would a sign, and a term may name an earlier one.

# Nothing says that it is old, or something says that it has just changed.
acute: { any: [{ not: two-weeks }, abrupt, worsening-fast, [within-a-day, worsening]] }
# Acute, and neither waved away by the writer nor part of an everyday request.
unsettled: [acute, { not: reassured }, { not: request }]
expecting: { any: [pregnant, [{ sex: female }, weeks-along, { not: child }, { not: age-50 }]] }
just-delivered: { any: [postpartum, [{ sex: female }, new-mother, { not: child }]] }
could-be-pregnant: [{ sex: female }, { not: age-50 }, { any: [maybe-pregnant, period-overdue, pregnant] }]
feverish: { any: [fever, rigors, running-hot] }
bleeds-easily: { any: [anticoagulated, blood-thinner, bleeding-disorder] }
stroke-like: { any: [face-unease, limb-unease, speech-unease, one-side-failing, words-failing] }
not-thinking-clearly: { any: [behaviour-changed, muddled-thinking] }
breathing-badly: { any: [breathless-at-ease, breathing-unease, air-hunger, fast-breathing] }

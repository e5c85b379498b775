# Long-term conditions that people mention whatever they have come for. Beside anything else, they count for less.
conditions: hypertension diabetes hyperlipidemia dyslipidemia hypothyroidism obesity overweight asthma menopause
  vitamin-d-deficiency

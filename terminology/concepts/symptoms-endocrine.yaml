# Endocrine symptoms. `broader` is strict implication, because facts are inferred from it.
kind: symptom
concepts:
  excessive-thirst: { snomed: '17173007', display: Excessive thirst, topics: [endocrine] }
  heat-intolerance: { snomed: '69215007', display: Intolerant of heat, topics: [endocrine] }
  cold-intolerance: { snomed: '80585000', display: Intolerant of cold, topics: [endocrine] }
  hot-flashes: { display: Hot flashes, topics: [endocrine, accompanying] }
  menopausal-flushing:
    { snomed: '198436008', display: Menopausal flushing, broader: [hot-flashes], topics: [endocrine, gynecological] }
  excess-hair: { snomed: '399939002', display: Hirsutism, topics: [endocrine] }
  male-breast-growth: { snomed: '4754008', display: Gynecomastia, topics: [endocrine, breast] }
  thyroid-lump:
    snomed: '237557003'
    display: Mass of thyroid gland
    broader: [neck-lump]
    topics: [endocrine]
    composes: { finding: lump, site: thyroid-gland }
  fruity-breath: { snomed: '23034007', display: Ketotic breath, topics: [endocrine] }
  menopausal-symptoms: { snomed: '21801002', display: Menopausal symptom, topics: [endocrine, gynecological] }
  slow-growth: { snomed: '440301000124106', display: Below expected growth rate, topics: [endocrine] }

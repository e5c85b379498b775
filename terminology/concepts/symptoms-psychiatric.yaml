# Psychiatric symptoms. `broader` is strict implication, because facts are inferred from it.
kind: symptom
concepts:
  low-mood: { snomed: '366979004', display: Depressed mood, topics: [psychiatric, mood] }
  anxiety: { snomed: '48694002', display: Anxiety, topics: [psychiatric, mood] }
  insomnia: { snomed: '193462001', display: Insomnia, topics: [psychiatric, sleep, accompanying] }
  loss-of-interest: { display: Anhedonia, topics: [psychiatric, mood] }
  suicidal-thoughts: { snomed: '6471006', display: Suicidal thoughts, topics: [psychiatric, mood] }
  panic-attacks: { snomed: '225624000', display: Panic attack, broader: [anxiety], topics: [psychiatric] }
  stress: { snomed: '224974006', display: Feeling stressed, topics: [psychiatric, mood, accompanying] }
  irritability: { snomed: '55929007', display: Feeling irritable, topics: [psychiatric, mood] }
  anger: { snomed: '75408008', display: Feeling angry, topics: [psychiatric, mood] }
  aggression: { snomed: '61372001', display: Aggressive behavior, topics: [psychiatric, mood] }
  agitation: { snomed: '24199005', display: Feeling agitated, topics: [psychiatric, mood] }
  restlessness: { snomed: '162221009', display: Restlessness, topics: [psychiatric, mood, accompanying] }
  mood-swings: { snomed: '18963009', display: Mood swings, topics: [psychiatric, mood] }
  tearfulness: { snomed: '271951008', display: Crying associated with mood, topics: [psychiatric, mood] }
  hopelessness: { snomed: '307077003', display: Feeling hopeless, topics: [psychiatric, mood] }
  low-self-esteem: { snomed: '286647002', display: Low self-esteem, topics: [psychiatric, mood] }
  self-blame: { snomed: '445179000', display: Excessive self-criticism, topics: [psychiatric, mood] }
  loneliness: { snomed: '267076002', display: Feeling lonely, topics: [psychiatric, mood] }
  emotional-numbness: { snomed: '225652009', display: Lack of emotional response, topics: [psychiatric, mood] }
  low-motivation: { snomed: '276306002', display: Loss of initiative, topics: [psychiatric, mood] }
  social-withdrawal: { snomed: '105411000', display: Social withdrawal, topics: [psychiatric, mood] }
  difficulty-coping: { snomed: '18232000', display: Difficulty coping, topics: [psychiatric, mood] }
  grief: { snomed: '74506000', display: Bereavement, topics: [psychiatric, mood] }
  self-harm: { snomed: '248062006', display: Self-injurious behavior, topics: [psychiatric, mood, injury] }
  self-harm-thoughts: { snomed: '102911000', display: Thoughts of self harm, topics: [psychiatric, mood] }
  suicide-attempt: { snomed: '425104003', display: Suicidal behavior, topics: [psychiatric, mood] }
  thoughts-of-harming-others: { snomed: '285263006', display: Thoughts of violence, topics: [psychiatric, mood] }
  homicidal-thoughts:
    { snomed: '225450009', display: Homicidal thoughts, broader: [thoughts-of-harming-others], topics: [psychiatric] }
  hallucinations: { snomed: '7011001', display: Hallucinations, topics: [psychiatric, mood] }
  hearing-voices:
    { snomed: '45150006', display: Auditory hallucinations, broader: [hallucinations], topics: [psychiatric] }
  visual-hallucinations:
    { snomed: '64269007', display: Visual hallucinations, broader: [hallucinations], topics: [psychiatric] }
  delusions: { snomed: '2073000', display: Delusions, topics: [psychiatric, mood] }
  paranoia: { snomed: '706876006', display: Suspicion, topics: [psychiatric, mood] }
  depersonalization: { snomed: '79499004', display: Depersonalization, topics: [psychiatric, mood] }
  elevated-mood: { snomed: '85949006', display: Euphoria, topics: [psychiatric, mood] }
  racing-thoughts: { display: Racing thoughts, topics: [psychiatric, mood] }
  compulsions: { snomed: '12479006', display: Compulsive behavior, topics: [psychiatric, mood] }
  hyperactivity: { snomed: '44548000', display: Hyperactive behavior, topics: [psychiatric] }
  impulsiveness: { snomed: '1144747004', display: Impaired impulse control, topics: [psychiatric, mood] }
  tantrums: { snomed: '83943005', display: Temper tantrum, topics: [psychiatric] }
  nightmares: { snomed: '419145002', display: Nightmares, topics: [psychiatric, sleep] }
  vivid-dreams: { snomed: '85418005', display: Dream disorder, topics: [psychiatric, sleep] }
  oversleeping: { snomed: '77692006', display: Hypersomnia, topics: [psychiatric, sleep, tiredness] }
  sleepwalking: { snomed: '80495009', display: Sleep walking disorder, topics: [psychiatric, sleep] }
  binge-eating: { snomed: '1162387003', display: Binge eating behavior, topics: [psychiatric, weight] }
  overeating: { snomed: '58424009', display: Overeating, topics: [psychiatric, weight] }
  food-cravings: { snomed: '192019001', display: Craving for particular food, topics: [psychiatric, weight] }
  alcohol-craving: { snomed: '228365005', display: Craving for alcohol, topics: [psychiatric] }
  drug-craving: { snomed: '228438002', display: Craves for drugs, topics: [psychiatric] }

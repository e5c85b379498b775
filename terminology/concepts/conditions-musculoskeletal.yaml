# Diseases and injuries of bones and joints, and rheumatic diseases.
kind: condition
concepts:
  arthritis: { snomed: '3723001', display: Arthritis }
  fibromyalgia: { snomed: '95417003', display: Primary fibromyalgia syndrome }
  gout: { snomed: '90560007', display: Gout, topics: [musculoskeletal, limb] }
  osteoarthritis: { snomed: '396275006', display: Osteoarthritis, broader: [arthritis] }
  osteoporosis: { snomed: '64859006', display: Osteoporosis }
  rheumatoid-arthritis: { snomed: '69896004', display: Rheumatoid arthritis, broader: [arthritis] }
  sciatica: { snomed: '23056005', display: Sciatica, topics: [musculoskeletal, back] }

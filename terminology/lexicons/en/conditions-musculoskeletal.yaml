# English wordings for concepts/conditions-musculoskeletal.yaml. A hint only suggests its concept.
arthritis: { name: arthritis, phrases: [arthritic] }
fibromyalgia: { name: fibromyalgia, phrases: [fibro] }
gout: { name: gout, phrases: [gouty arthritis] }
osteoarthritis:
  name: osteoarthritis
  phrases: ['{osteo,degenerative,wear and tear} arthritis', degenerative joint disease, djd, osteoarthrosis]
  hints: [oa]
osteoporosis: { name: osteoporosis, hints: ['{brittle,thin,thinning} bones'] }
rheumatoid-arthritis: { name: rheumatoid arthritis, phrases: [rheumatoid], hints: [ra] }
sciatica: { name: sciatica, phrases: ['sciatic {,nerve} pain'] }

# English wordings for concepts/conditions-skin.yaml. A hint only suggests its concept.
acne: { name: acne, phrases: [acne vulgaris] }
eczema: { name: eczema }
herpes-zoster: { name: shingles, term: herpes zoster, phrases: [zoster] }
psoriasis: { name: psoriasis }

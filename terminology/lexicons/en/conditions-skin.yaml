# English wordings for concepts/conditions-skin.yaml. A hint only suggests its concept.
abscess: { name: abscess }
acne: { name: acne, phrases: [acne vulgaris] }
actinic-keratosis: { name: actinic keratosis, phrases: ['{solar,actinic} {keratosis,keratoses}'] }
alopecia: { name: alopecia }
alopecia-areata: { name: alopecia areata }
atopic-dermatitis: { name: atopic dermatitis, phrases: [atopic eczema] }
boil: { name: boil, phrases: [furuncle] }
cellulitis: { name: cellulitis }
contact-dermatitis: { name: contact dermatitis }
cyst: { name: cyst }
dandruff: { name: dandruff }
dermatitis: { name: dermatitis }
diabetic-foot-ulcer: { name: diabetic foot ulcer }
eczema: { name: eczema }
epidermoid-cyst: { name: sebaceous cyst, term: epidermoid cyst }
folliculitis: { name: folliculitis, phrases: [infected hair follicle] }
head-lice: { name: head lice, phrases: [nits, headlice], hints: [lice] }
herpes-labialis: { name: cold sore, term: herpes labialis, phrases: [coldsore, fever blister, oral herpes] }
herpes-zoster: { name: shingles, term: herpes zoster, phrases: [zoster] }
hidradenitis-suppurativa: { name: hidradenitis suppurativa, phrases: [hidradenitis] }
impetigo: { name: impetigo, phrases: [school sores] }
ingrown-toenail: { name: ingrown toenail, phrases: ['ingrowing {toenail,toe nail}', ingrown toe nail] }
keloid: { name: keloid, phrases: [keloid scar] }
lichen-planus: { name: lichen planus }
lichen-sclerosus: { name: lichen sclerosus, phrases: [lichen sclerosis] }
molluscum-contagiosum: { name: molluscum contagiosum, phrases: [molluscum] }
onychomycosis:
  name: fungal nail infection
  term: onychomycosis
  phrases: ['{nail,toenail} fungus', 'fungal {nail,toenail}']
paronychia: { name: paronychia, phrases: [nail fold infection] }
pityriasis-rosea: { name: pityriasis rosea }
plantar-wart: { name: plantar wart, phrases: [verruca] }
pressure-injury: { name: pressure sore, term: pressure injury, phrases: [pressure ulcer, bedsore, bed sore] }
psoriasis: { name: psoriasis }
rosacea: { name: rosacea, phrases: [acne rosacea] }
scabies: { name: scabies }
seborrheic-dermatitis: { name: seborrheic dermatitis, phrases: ['seborrhoeic {dermatitis,eczema}', seb derm] }
seborrheic-keratosis: { name: seborrheic keratosis, phrases: ['{seborrheic,seborrhoeic} {keratosis,keratoses}'] }
skin-infection: { name: skin infection, phrases: [infected skin] }
skin-tag: { name: skin tag }
stevens-johnson-syndrome: { name: Stevens-Johnson syndrome, phrases: ['{stevens,steven}-johnson {,syndrome}', sjs] }
sunburn: { name: sunburn, phrases: [sunburnt, sunburned] }
tinea: { name: ringworm, term: tinea }
tinea-cruris: { name: jock itch, term: tinea cruris }
tinea-pedis: { name: athlete's foot, term: tinea pedis }
vitiligo: { name: vitiligo }
wart: { name: wart }

# Diseases of the skin, hair and nails. Skin cancers are with the other cancers.
kind: condition
concepts:
  abscess: { snomed: '128477000', display: Abscess, topics: [skin, lump] }
  acne: { snomed: '11381005', display: Acne, topics: [skin, rash] }
  actinic-keratosis: { snomed: '201101007', display: Actinic keratosis }
  alopecia: { snomed: '56317004', display: Alopecia }
  alopecia-areata: { snomed: '68225006', display: Alopecia areata, broader: [alopecia] }
  atopic-dermatitis: { snomed: '24079001', display: Atopic dermatitis, broader: [eczema] }
  boil: { snomed: '416675009', display: Furuncle, broader: [skin-infection], topics: [skin, lump] }
  cellulitis: { snomed: '128045006', display: Cellulitis, broader: [skin-infection] }
  contact-dermatitis: { snomed: '40275004', display: Contact dermatitis, broader: [dermatitis] }
  cyst: { snomed: '441457006', display: Cyst }
  dandruff: { display: Dandruff, topics: [skin] }
  dermatitis: { snomed: '703938007', display: Inflammatory dermatosis, topics: [skin, rash] }
  diabetic-foot-ulcer: { snomed: '371087003', display: Diabetic foot ulcer, broader: [diabetes], topics: [skin] }
  eczema: { snomed: '43116000', display: Eczema, topics: [skin, rash] }
  epidermoid-cyst: { snomed: '419603000', display: Epidermoid cyst of skin, topics: [skin, lump] }
  folliculitis: { snomed: '13600006', display: Folliculitis, topics: [skin, rash] }
  head-lice: { snomed: '81000006', display: Pediculosis capitis, topics: [skin] }
  herpes-labialis: { snomed: '1475003', display: Herpes labialis, broader: [herpes-simplex], topics: [skin, mouth] }
  herpes-zoster: { snomed: '4740000', display: Herpes zoster, topics: [skin, rash] }
  hidradenitis-suppurativa: { snomed: '59393003', display: Hidradenitis suppurativa }
  impetigo: { snomed: '48277006', display: Impetigo, broader: [skin-infection] }
  ingrown-toenail: { snomed: '400200009', display: Ingrowing toenail, topics: [skin] }
  keloid: { snomed: '33659008', display: Keloid scar }
  lichen-planus: { snomed: '4776004', display: Lichen planus }
  lichen-sclerosus: { snomed: '895454001', display: Lichen sclerosus }
  molluscum-contagiosum: { snomed: '40070004', display: Molluscum contagiosum infection, topics: [skin, rash] }
  onychomycosis: { snomed: '414941008', display: Onychomycosis, broader: [fungal-infection], topics: [skin] }
  paronychia: { snomed: '71906005', display: Paronychia, topics: [skin] }
  pityriasis-rosea: { snomed: '77252004', display: Pityriasis rosea }
  plantar-wart: { snomed: '63440008', display: Verruca plantaris, topics: [skin] }
  pressure-injury: { snomed: '1163215007', display: Pressure injury, topics: [skin] }
  psoriasis: { snomed: '9014002', display: Psoriasis, topics: [skin, rash] }
  rosacea: { snomed: '398909004', display: Rosacea, topics: [skin, rash] }
  scabies: { snomed: '128869009', display: Infestation by Sarcoptes scabiei var hominis, topics: [skin, rash] }
  seborrheic-dermatitis: { snomed: '50563003', display: Seborrheic dermatitis, broader: [dermatitis] }
  seborrheic-keratosis: { snomed: '25499005', display: Seborrheic keratosis }
  skin-infection: { snomed: '108365000', display: Infection of skin, topics: [skin, rash] }
  skin-tag: { snomed: '201091002', display: Skin tag, topics: [skin, lump] }
  stevens-johnson-syndrome: { snomed: '73442001', display: Stevens-Johnson syndrome }
  sunburn: { snomed: '403194002', display: Solar erythema, topics: [skin, rash] }
  tinea: { snomed: '47382004', display: Dermatophytosis, broader: [fungal-infection], topics: [skin, rash] }
  tinea-cruris: { snomed: '399029005', display: Tinea cruris, broader: [tinea] }
  tinea-pedis: { snomed: '6020002', display: Tinea pedis, broader: [tinea] }
  vitiligo: { snomed: '56727007', display: Vitiligo }
  wart: { snomed: '57019003', display: Verruca vulgaris, topics: [skin] }

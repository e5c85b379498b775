# English wordings for concepts/conditions-eye-ent.yaml. A hint only suggests its concept.
age-related-macular-degeneration: { name: age-related macular degeneration, phrases: [amd, armd] }
allergic-conjunctivitis: { name: allergic conjunctivitis }
allergic-rhinitis: { name: hay fever, term: allergic rhinitis, phrases: [hayfever, nasal allergies] }
amblyopia: { name: amblyopia, hints: [lazy eye] }
astigmatism: { name: astigmatism }
benign-paroxysmal-positional-vertigo:
  name: benign paroxysmal positional vertigo
  phrases: [bppv, benign positional vertigo]
blepharitis: { name: blepharitis }
cataract: { name: cataract }
chalazion: { name: chalazion, phrases: [meibomian cyst] }
chronic-sinusitis: { name: chronic sinusitis, phrases: ['chronic {sinus infection,rhinosinusitis}'] }
cleft-palate: { name: cleft palate }
color-blindness: { name: color blindness, phrases: ['{color,colour}{, }blind', colour blindness] }
conjunctivitis: { name: pink eye, term: conjunctivitis, phrases: [pinkeye] }
corneal-abrasion: { name: corneal abrasion, phrases: [scratched cornea] }
dental-abscess:
  name: dental abscess
  phrases: ['{tooth,gum} abscess', abscessed tooth]
  hints: [tooth infection, infected tooth]
dental-caries:
  name: tooth decay
  term: dental caries
  phrases: ['{dental,tooth} {cavity,cavities}']
  hints: [cavities]
deviated-septum: { name: deviated septum, phrases: [deviated nasal septum] }
diabetic-retinopathy: { name: diabetic retinopathy, phrases: [diabetic eye disease] }
ear-infection: { name: ear infection, phrases: [infected ear, infection in ear] }
eye-infection: { name: eye infection, phrases: [infected eye] }
gingivitis: { name: gingivitis }
glaucoma: { name: glaucoma }
hordeolum: { name: stye, term: hordeolum, phrases: [sty] }
hyperopia:
  name: farsightedness
  term: hyperopia
  phrases: ['{far,long}{, }sighted', long-sightedness, hypermetropia]
impacted-cerumen: { name: earwax blockage, term: impacted cerumen, phrases: ['impacted {earwax,ear wax}'] }
iritis: { name: iritis }
keratoconus: { name: keratoconus }
labyrinthitis: { name: labyrinthitis, hints: [inner ear infection] }
laryngitis: { name: laryngitis }
legal-blindness: { name: legal blindness, phrases: ['{legally,registered} blind'] }
macular-degeneration: { name: macular degeneration }
menieres-disease: { name: Meniere's disease, phrases: [meniere's, "ménière's {,disease}"] }
myopia: { name: nearsightedness, term: myopia, phrases: ['{near,short}{, }sighted', short-sightedness] }
nasal-polyp: { name: nasal polyp, phrases: [polyp in nose] }
optic-neuritis: { name: optic neuritis }
oral-candidiasis: { name: oral thrush, term: oral candidiasis, phrases: [thrush in mouth] }
otitis-externa: { name: swimmer's ear, term: otitis externa, phrases: [outer ear infection] }
otitis-media: { name: middle ear infection, term: otitis media }
otitis-media-with-effusion: { name: glue ear, term: otitis media with effusion }
otosclerosis: { name: otosclerosis }
perforated-eardrum:
  name: perforated eardrum
  phrases: ['{burst,ruptured,perforated} {eardrum,ear drum}', hole in eardrum]
periodontal-disease: { name: gum disease, term: periodontal disease, phrases: [periodontitis] }
peritonsillar-abscess: { name: quinsy, term: peritonsillar abscess }
pharyngitis: { name: pharyngitis }
retinal-detachment: { name: detached retina, term: retinal detachment }
rhinitis: { name: rhinitis }
seasonal-allergic-rhinitis: { name: seasonal allergies, term: seasonal allergic rhinitis, phrases: [seasonal allergy] }
sinusitis: { name: sinus infection, term: sinusitis, phrases: [infected sinuses, rhinosinusitis] }
strabismus: { name: strabismus, phrases: [crossed eyes, cross-eyed], hints: [squint] }
streptococcal-pharyngitis: { name: strep throat, term: streptococcal pharyngitis, hints: [strep] }
throat-infection: { name: throat infection, phrases: [infected throat] }
tonsillitis: { name: tonsillitis, phrases: [infected tonsils] }
uveitis: { name: uveitis }
vestibular-neuritis: { name: vestibular neuritis, phrases: [vestibular neuronitis] }
